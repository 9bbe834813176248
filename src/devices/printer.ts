import { ByteQueue, type ByteQueueState } from "./byte-queue.ts";
import { type Device, OPEN_BUS } from "./device.ts";
import { PRINTER } from "./registers.ts";

interface PrinterState {
  readonly paper: ByteQueueState;
  readonly wraps: readonly number[];
}

/** Keeps the characters that the machine prints until the host takes them. It is never busy. */
export class Printer implements Device<PrinterState> {
  private readonly paper = new ByteQueue();
  /** Where the wraps lie among the characters that are yet to be taken. */
  private wraps: number[] = [];

  /** Everything printed since the last call. */
  take(): Uint8Array {
    this.wraps.length = 0;
    return this.paper.takeAll();
  }

  /** As `take`, less the new lines that only the width of the paper or the screen called for. */
  takeUnwrapped(): Uint8Array {
    const wraps = this.wraps.splice(0);
    const codes = this.take();
    for (const [index, at] of wraps.entries()) codes.copyWithin(at - index, at + 1, wraps[index + 1]);
    return codes.subarray(0, codes.length - wraps.length);
  }

  /** The last few lines' worth of characters, whether taken or not. */
  recent(): Uint8Array {
    return this.paper.recent();
  }

  read(): number {
    return OPEN_BUS;
  }

  write(register: number, value: number): void {
    if (register === PRINTER.wrap) this.wraps.push(this.paper.length);
    if (register === PRINTER.data || register === PRINTER.wrap) this.paper.push(value);
  }

  snapshot(): PrinterState {
    return { paper: this.paper.snapshot(), wraps: [...this.wraps] };
  }

  restore({ paper, wraps }: PrinterState): void {
    this.paper.restore(paper);
    this.wraps = [...wraps];
  }
}
