import { ByteQueue, type ByteQueueState } from "./byte-queue.ts";
import { type Device, OPEN_BUS } from "./device.ts";
import { KEYBOARD } from "./registers.ts";

const KEY_READY = 0x80;

/** Offers one key at a time, and the next only when that one is taken, so a paste loses nothing. */
export class Keyboard implements Device<ByteQueueState> {
  private readonly keys = new ByteQueue();

  /** How many keys the machine has yet to take. */
  get pending(): number {
    return this.keys.length;
  }

  /** How many keys the machine has taken in all. */
  get taken(): number {
    return this.keys.taken;
  }

  press(key: number): void {
    this.keys.push(key);
  }

  /** Drops the pending keys, but for the first `kept`. */
  cancel(kept = 0): void {
    this.keys.truncate(kept);
  }

  read(register: number): number {
    if (register === KEYBOARD.data) return this.keys.take() ?? 0;
    if (register === KEYBOARD.status) return this.keys.length > 0 ? KEY_READY : 0;
    return OPEN_BUS;
  }

  write(): void {}

  snapshot(): ByteQueueState {
    return this.keys.snapshot();
  }

  restore(state: ByteQueueState): void {
    this.keys.restore(state);
  }
}
