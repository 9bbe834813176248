/** The teletype's screen: a printer's output on paper that scrolls. */
import type { Terminal } from "@xterm/xterm";
import type { Update } from "../../../worker/index.ts";
import type { OpenScreen, Screen, ScreenEvents, View } from "../screen.ts";
import { loadTypeface, openTerminal } from "../terminal.ts";
import { Carriage, PAGE_BREAK } from "./carriage.ts";
import { fold, placeOf } from "./fold.ts";
import { Sheet } from "./sheet.ts";

const SCROLLBACK = 5000;

const CLEAR_ON = "\r\x1b[J";
const HOME = "\x1b[H";
const CLEAR_ALL = `${HOME}\x1b[2J\x1b[3J`;
const up = (rows: number) => (rows > 0 ? `\x1b[${rows}A` : "");
const toColumn = (column: number) => `\x1b[${column + 1}G`;

export const openPaperScreen: OpenScreen = async (parent, events) => {
  const fontFamily = await loadTypeface();
  const style = getComputedStyle(parent);
  const [ink, ribbon] = ["--ink", "--ribbon"].map((name) => style.getPropertyValue(name));

  const sheet = new Sheet(parent);
  const terminal = openTerminal(
    sheet.text,
    {
      scrollback: SCROLLBACK,
      fontFamily,
      fontSize: sheet.typeSize,
      fontWeight: 500,
      lineHeight: 1.05,
      allowTransparency: true,
      theme: {
        background: "#00000000",
        foreground: ink,
        cursor: ribbon,
        selectionBackground: "#f0d98c",
        selectionInactiveBackground: "#e8dfbd",
      },
    },
    events.typed,
  );
  sheet.hold(terminal);
  return new PaperScreen(terminal, sheet, events);
};

class PaperScreen implements Screen {
  #carriage = new Carriage();
  /** Lines wait here while xterm.js is busy, which in a hidden tab can be a minute. Its own queue has no bound. */
  #unwritten: string[] = [];
  /** All that the paper holds, to print again when its width changes. */
  #lines: string[] = [];
  /** Which of the open line's rows the cursor was left in. */
  #cursorRow = 0;
  #torn = false;
  #stale = false;
  #writing: Promise<void> | undefined;

  constructor(
    private readonly terminal: Terminal,
    private readonly sheet: Sheet,
    private readonly events: ScreenEvents,
  ) {
    sheet.onRefold = () => this.#startOver(this.#lines);
  }

  show({ replacement, output }: Update): void {
    if (replacement) this.#replace(output);
    else if (output.length > 0 && this.#print(output).rang) this.events.bell();
  }

  async caughtUp(): Promise<void> {
    await this.#writing;
  }

  showLatest(): void {
    this.terminal.scrollToBottom();
  }

  /** The part that is scrolled into sight. */
  view(): View {
    const { active } = this.terminal.buffer;
    const rowAt = (row: number) => active.getLine(active.viewportY + row)?.translateToString(true) ?? "";
    return { rows: Array.from({ length: this.terminal.rows }, (_, row) => rowAt(row)) };
  }

  focus(): void {
    this.terminal.focus();
  }

  close(): void {
    this.#stale = false;
    this.sheet.remove();
    this.terminal.dispose();
  }

  /** Starts afresh with another machine's paper, without ringing its old bells. */
  #replace(codes: Uint8Array): void {
    this.#carriage = new Carriage();
    this.#startOver([]);
    this.#print(codes);
  }

  #startOver(lines: string[]): void {
    this.#lines = lines;
    this.#unwritten = [...lines];
    this.#torn = true;
    this.#refresh();
  }

  #print(codes: Uint8Array): { rang: boolean } {
    const { finished, rang } = this.#carriage.print(codes);
    this.events.printed(
      finished.filter((line) => line !== PAGE_BREAK),
      this.#carriage.line,
    );
    this.#unwritten = this.#unwritten.concat(finished).slice(-SCROLLBACK);
    if (finished.length > 0) this.#lines = this.#lines.concat(finished).slice(-SCROLLBACK);
    this.#refresh();
    return { rang };
  }

  #refresh(): void {
    this.#stale = true;
    this.#writing ??= this.#write();
  }

  async #write(): Promise<void> {
    while (this.#stale) {
      this.#stale = false;
      await new Promise<void>((written) => this.terminal.write(this.#takeText(), written));
    }
    this.#writing = undefined;
  }

  #takeText(): string {
    // Clearing the screen feeds it into the scrollback, so nothing printed is lost.
    const newPage = "\n".repeat(this.terminal.rows - 1) + HOME;
    const width = this.sheet.columns;
    const lines = this.#unwritten
      .splice(0)
      .map((line) => (line === PAGE_BREAK ? newPage : `${fold(line, width).join("\r\n")}\r\n`));
    const start = this.#torn ? CLEAR_ALL : up(this.#cursorRow) + CLEAR_ON;
    const open = fold(this.#carriage.line.padEnd(this.#carriage.column), width);
    const { row, column } = placeOf(this.#carriage.column, open);
    this.#torn = false;
    this.#cursorRow = row;
    return start + lines.join("") + open.join("\r\n") + up(open.length - 1 - row) + toColumn(column);
  }
}
