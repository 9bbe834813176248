export const COLUMNS = 72;

const BELL = 7;
const BACKSPACE = 8;
const LINE_FEED = 10;
const FORM_FEED = 12;
const CARRIAGE_RETURN = 13;
const SPACE = 32;
const LAST_GLYPH = 126;

/** Stands among the finished lines where the program cleared the screen. */
export const PAGE_BREAK = "\f";

/**
 * A printing terminal's carriage: character codes in, lines of printable ASCII out.
 * No other code gets through, so nothing that a program prints can act as an escape sequence.
 */
export class Carriage {
  /** From 0 to `COLUMNS`: after a full line the carriage rests beyond the last column. */
  column = 0;
  #cells: string[] = [];
  #backedUp = false;

  /** The line under the print head. */
  get line(): string {
    return this.#cells.join("").trimEnd();
  }

  print(codes: Uint8Array): { finished: string[]; rang: boolean } {
    const finished: string[] = [];
    for (const code of codes) {
      if (code >= SPACE) {
        if (this.column === COLUMNS) {
          finished.push(this.#feed());
          this.column = 0;
        }
        this.#strike(code);
      } else if (code === LINE_FEED) finished.push(this.#feed());
      else if (code === CARRIAGE_RETURN) this.column = 0;
      else if (code === BACKSPACE) this.column = Math.max(0, this.column - 1);
      else if (code === FORM_FEED) {
        if (this.line) finished.push(this.#feed());
        finished.push(PAGE_BREAK);
        this.column = 0;
      }
      this.#backedUp = code === BACKSPACE;
    }
    return { finished, rang: codes.includes(BELL) };
  }

  /** A space passes over what is there, as on paper, except straight after a backspace: that is how rubout erases. */
  #strike(code: number): void {
    while (this.#cells.length <= this.column) this.#cells.push(" ");
    if (code === SPACE ? this.#backedUp : code <= LAST_GLYPH) this.#cells[this.column] = String.fromCharCode(code);
    this.column++;
  }

  #feed(): string {
    const { line } = this;
    this.#cells = [];
    return line;
  }
}
