import { ByteQueue, type ByteQueueState } from "./byte-queue.ts";
import { type Device, OPEN_BUS } from "./device.ts";
import { DRIVE } from "./registers.ts";

const BYTE_READY = 0x80;

/** Holds one program file, which the ROM's `LOAD` reads once, a byte at a time. */
export class Drive implements Device<ByteQueueState> {
  private readonly file = new ByteQueue();

  insert(bytes: Iterable<number>): void {
    this.file.truncate(0);
    for (const byte of bytes) this.file.push(byte);
  }

  read(register: number): number {
    if (register === DRIVE.data) return this.file.take() ?? 0;
    if (register === DRIVE.status) return this.file.length > 0 ? BYTE_READY : 0;
    return OPEN_BUS;
  }

  write(): void {}

  snapshot(): ByteQueueState {
    return this.file.snapshot();
  }

  restore(state: ByteQueueState): void {
    this.file.restore(state);
  }
}
