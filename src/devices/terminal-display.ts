/** The Apple 1's display: 40 by 24 capitals, which it only ever appends to and scrolls. */
import type { Device } from "./device.ts";
import { PRINTER } from "./registers.ts";

export const COLUMNS = 40;
const ROWS = 24;

const LINE_FEED = 0x0a;
const RETURN = 0x0d;
const SPACE = 0x20;
const CODE_BITS = 0x7f;
const FIRST_SMALL = 0x60;

export interface TerminalDisplayState {
  /** A ring of rows, so that scrolling moves nothing. */
  readonly cells: Uint8Array;
  /** How many rows have been started before the cursor's. */
  rowsBefore: number;
  column: number;
}

const blank = (): TerminalDisplayState => ({
  cells: new Uint8Array(ROWS * COLUMNS).fill(SPACE),
  rowsBefore: 0,
  column: 0,
});

const copyOf = (state: TerminalDisplayState): TerminalDisplayState => ({ ...state, cells: state.cells.slice() });

export class TerminalDisplay {
  private state = blank();

  /** `printer` is given each character as it is shown, and CR LF for each new row. */
  constructor(private readonly printer: Pick<Device, "write">) {}

  show(byte: number): void {
    const code = byte & CODE_BITS;
    if (code === RETURN) this.startRow(PRINTER.data);
    if (code < SPACE) return;
    const { state } = this;
    const shown = code >= FIRST_SMALL ? code - SPACE : code;
    state.cells[(state.rowsBefore % ROWS) * COLUMNS + state.column] = shown;
    this.printer.write(PRINTER.data, shown);
    if (++state.column === COLUMNS) this.startRow(PRINTER.wrap);
  }

  text(): string[] {
    const { cells, rowsBefore } = this.state;
    const top = rowsBefore - this.cursor().row;
    return Array.from({ length: ROWS }, (_, row) => {
      const start = ((top + row) % ROWS) * COLUMNS;
      return String.fromCharCode(...cells.subarray(start, start + COLUMNS));
    });
  }

  cursor(): { row: number; column: number } {
    return { row: Math.min(this.state.rowsBefore, ROWS - 1), column: this.state.column };
  }

  clear(): void {
    this.state = blank();
  }

  snapshot(): TerminalDisplayState {
    return copyOf(this.state);
  }

  restore(state: TerminalDisplayState): void {
    this.state = copyOf(state);
  }

  private startRow(lineFeedRegister: number): void {
    const { state } = this;
    const start = (++state.rowsBefore % ROWS) * COLUMNS;
    state.cells.fill(SPACE, start, start + COLUMNS);
    state.column = 0;
    this.printer.write(PRINTER.data, RETURN);
    this.printer.write(lineFeedRegister, LINE_FEED);
  }
}
