/** Marks a block, a loop or an `if`, for branches to name. */
export type Label = symbol;

/** Gathers bytes in WebAssembly's binary format, and knows which labels are open. */
export class Writer {
  readonly bytes: number[] = [];
  private readonly levels = new Map<Label, number>();
  private level = 0;

  byte(value: number): void {
    this.bytes.push(value);
  }

  /** LEB128: seven bits a byte, low first, with bit 7 set on all but the last. */
  unsigned(value: number): void {
    if (value < 0x80) this.byte(value);
    else {
      this.byte((value & 0x7f) | 0x80);
      this.unsigned(value >>> 7);
    }
  }

  signed(value: number): void {
    if (value >= -0x40 && value < 0x40) this.byte(value & 0x7f);
    else {
      this.byte((value & 0x7f) | 0x80);
      this.signed(value >> 7);
    }
  }

  /** Writes bytes after their count. */
  sized(bytes: readonly number[]): void {
    this.unsigned(bytes.length);
    for (const byte of bytes) this.byte(byte);
  }

  /** Starts a block, a loop or an `if` that leaves no value. */
  open(opcode: number, label?: Label): void {
    this.bytes.push(opcode, 0x40);
    this.level++;
    if (label) this.levels.set(label, this.level);
  }

  close(label?: Label): void {
    this.byte(0x0b);
    this.level--;
    if (label) this.levels.delete(label);
  }

  /** A branch names its target by how many levels out it lies. */
  target(label: Label): void {
    const level = this.levels.get(label);
    if (level === undefined) throw new Error(`A branch to ${label.description} lies outside it.`);
    this.unsigned(this.level - level);
  }
}
