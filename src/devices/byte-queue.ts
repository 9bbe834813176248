/** How many of the bytes already taken can still be looked back at. */
const HISTORY = 256;

export interface ByteQueueState {
  bytes: Uint8Array;
  head: number;
  discarded: number;
}

/** First in, first out. It grows with the backlog alone, however much passes through. */
export class ByteQueue {
  private bytes = new Uint8Array(16 * HISTORY);
  private head = 0;
  private tail = 0;
  private discarded = 0;

  get length(): number {
    return this.tail - this.head;
  }

  /** How many bytes have left the queue since it was made. */
  get taken(): number {
    return this.discarded + this.head;
  }

  push(byte: number): void {
    if (this.tail === this.bytes.length) this.makeRoom();
    this.bytes[this.tail++] = byte;
  }

  take(): number | undefined {
    return this.head < this.tail ? this.bytes[this.head++] : undefined;
  }

  takeAll(): Uint8Array {
    const bytes = this.bytes.slice(this.head, this.tail);
    this.head = this.tail;
    return bytes;
  }

  /** Keeps at most the first `length` bytes. */
  truncate(length: number): void {
    this.tail = Math.min(this.tail, this.head + length);
  }

  /** A view of the last bytes pushed, whether taken or not. */
  recent(): Uint8Array {
    return this.bytes.subarray(Math.max(0, this.tail - HISTORY), this.tail);
  }

  snapshot(): ByteQueueState {
    const { forgettable } = this;
    return {
      bytes: this.bytes.slice(forgettable, this.tail),
      head: this.head - forgettable,
      discarded: this.discarded + forgettable,
    };
  }

  restore({ bytes, head, discarded }: ByteQueueState): void {
    if (bytes.length > this.bytes.length) this.bytes = new Uint8Array(bytes.length);
    this.bytes.set(bytes);
    this.head = head;
    this.tail = bytes.length;
    this.discarded = discarded;
  }

  private get forgettable(): number {
    return Math.max(0, this.head - HISTORY);
  }

  private makeRoom(): void {
    const { forgettable } = this;
    const kept = this.bytes.subarray(forgettable, this.tail);
    if (kept.length > this.bytes.length / 2) this.bytes = new Uint8Array(2 * this.bytes.length);
    this.bytes.set(kept);
    this.head -= forgettable;
    this.tail -= forgettable;
    this.discarded += forgettable;
  }
}
