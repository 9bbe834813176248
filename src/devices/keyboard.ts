import { ByteQueue, type ByteQueueState } from "./byte-queue.ts";
import { type Device, OPEN_BUS } from "./device.ts";
import { KEYBOARD } from "./registers.ts";

const YES = 0x80;

/** What is held down at this moment, for games. Typing is apart from it. */
export interface Controls {
  /** The key's code, or 0. */
  readonly key: number;
  /** `MODIFIER` bits. */
  readonly modifiers: number;
  /** `JOYSTICK` bits. */
  readonly joystick: number;
}

export const JOYSTICK = { up: 1, down: 2, left: 4, right: 8, fire: 16 } as const;
export const NOTHING_HELD: Controls = { key: 0, modifiers: 0, joystick: 0 };

/** Offers one key at a time, and the next only when that one is taken, so a paste loses nothing. */
export class Keyboard implements Device<ByteQueueState> {
  /** It belongs to the user's hands, so a snapshot leaves it out. */
  held = NOTHING_HELD;
  /** Whether a script gives the keys, and no person. A snapshot leaves it out too. */
  isScripted = false;
  /** For a machine whose keyboard interrupts. */
  onPress: (() => void) | undefined;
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
    this.onPress?.();
  }

  /** Drops the pending keys, but for the first `kept`. */
  cancel(kept = 0): void {
    this.keys.truncate(kept);
  }

  read(register: number): number {
    if (register === KEYBOARD.data) return this.keys.take() ?? 0;
    if (register === KEYBOARD.status) return this.keys.length > 0 ? YES : 0;
    if (register === KEYBOARD.held) return this.held.key;
    if (register === KEYBOARD.modifiers) return this.held.modifiers;
    if (register === KEYBOARD.scripted) return this.isScripted ? YES : 0;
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
