import { unicodeEncodingOf } from "../listing/index.ts";
import { Failure } from "./failure.ts";

const LONGEST_LINE = 65_536;

/** Splits a stream of UTF-8 or UTF-16 into lines. It never waits for more than the line that is asked for. */
export class LineReader {
  /** How many lines have been given out. */
  count = 0;
  private decoder: TextDecoder | undefined;
  private text = "";
  private ended = false;
  /** The last line ended in CR, and the LF that may belong to it has not been seen yet. */
  private afterReturn = false;

  /** `read` gives the next bytes, and none at the end. */
  constructor(private readonly read: () => Uint8Array) {}

  next(): string | undefined {
    for (;;) {
      if (this.afterReturn && this.text !== "") {
        if (this.text.startsWith("\n")) this.text = this.text.slice(1);
        this.afterReturn = false;
      }
      const end = this.text.search(/[\r\n]/);
      if ((end < 0 ? this.text.length : end) > LONGEST_LINE) {
        throw new Failure(`line ${this.count + 1} of standard input is over ${LONGEST_LINE} characters long`);
      }
      if (end >= 0) return this.takeLine(end);
      if (this.ended) return this.text === "" ? undefined : this.takeLine(this.text.length);
      this.readMore();
    }
  }

  private takeLine(end: number): string {
    const line = this.text.slice(0, end);
    this.afterReturn = this.text[end] === "\r";
    this.text = this.text.slice(end + 1);
    this.count++;
    return line;
  }

  private readMore(): void {
    const bytes = this.read();
    this.ended = bytes.length === 0;
    this.decoder ??= new TextDecoder(unicodeEncodingOf(bytes));
    this.text += this.decoder.decode(bytes, { stream: !this.ended });
  }
}
