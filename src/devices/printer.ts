import { ByteQueue, type ByteQueueState } from "./byte-queue.ts";
import { type Device, OPEN_BUS } from "./device.ts";
import { PRINTER } from "./registers.ts";

/** Keeps the characters that the machine prints until the host takes them. It is never busy. */
export class Printer implements Device<ByteQueueState> {
  private readonly paper = new ByteQueue();

  /** Everything printed since the last call. */
  take(): Uint8Array {
    return this.paper.takeAll();
  }

  /** The last few lines' worth of characters, whether taken or not. */
  recent(): Uint8Array {
    return this.paper.recent();
  }

  read(): number {
    return OPEN_BUS;
  }

  write(register: number, value: number): void {
    if (register === PRINTER.data) this.paper.push(value);
  }

  snapshot(): ByteQueueState {
    return this.paper.snapshot();
  }

  restore(state: ByteQueueState): void {
    this.paper.restore(state);
  }
}
