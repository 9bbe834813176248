/** The teletype's screen: a printer's output on paper that scrolls. */
import type { Terminal } from "@xterm/xterm";
import type { Screen, ScreenEvents } from "../screen.ts";
import { openTerminal } from "../terminal.ts";
import { Carriage, COLUMNS, PAGE_BREAK } from "./carriage.ts";
import { Sheet } from "./sheet.ts";

const SCROLLBACK = 5000;

const CLEAR_ROW = "\r\x1b[K";
const HOME = "\x1b[H";
const CLEAR_ALL = `${HOME}\x1b[2J\x1b[3J`;
const toColumn = (column: number) => `\x1b[${column + 1}G`;

export async function openPaperScreen(parent: HTMLElement, events: ScreenEvents): Promise<Screen<Uint8Array>> {
  const style = getComputedStyle(parent);
  const [fontFamily, ink, ribbon] = ["--mono", "--ink", "--ribbon"].map((name) => style.getPropertyValue(name));
  // xterm.js measures its cells once, so the font must be there first. Without it, the fallback will do.
  await document.fonts.load(`500 1em ${fontFamily}`).catch(() => {});

  const sheet = new Sheet(parent);
  const terminal = openTerminal(
    sheet.text,
    {
      cols: COLUMNS + 1, // the spare cell is for the cursor after a full line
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
  return new PaperScreen(terminal, events);
}

class PaperScreen implements Screen<Uint8Array> {
  #carriage = new Carriage();
  /** Lines wait here while xterm.js is busy, which in a hidden tab can be a minute. Its own queue has no bound. */
  #unwritten: string[] = [];
  #torn = false;
  #stale = false;
  #writing: Promise<void> | undefined;

  constructor(
    private readonly terminal: Terminal,
    private readonly events: ScreenEvents,
  ) {}

  show(codes: Uint8Array): void {
    if (codes.length > 0 && this.#print(codes).rang) this.events.bell();
  }

  replace(codes: Uint8Array): void {
    this.#carriage = new Carriage();
    this.#unwritten = [];
    this.#torn = true;
    this.#print(codes);
  }

  async caughtUp(): Promise<void> {
    await this.#writing;
  }

  showLatest(): void {
    this.terminal.scrollToBottom();
  }

  focus(): void {
    this.terminal.focus();
  }

  #print(codes: Uint8Array): { rang: boolean } {
    const { finished, rang } = this.#carriage.print(codes);
    this.events.printed(
      finished.filter((line) => line !== PAGE_BREAK),
      this.#carriage.line,
    );
    this.#unwritten = this.#unwritten.concat(finished).slice(-SCROLLBACK);
    this.#stale = true;
    this.#writing ??= this.#write();
    return { rang };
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
    const lines = this.#unwritten.splice(0).map((line) => (line === PAGE_BREAK ? newPage : `${line}\r\n`));
    const start = this.#torn ? CLEAR_ALL : CLEAR_ROW;
    this.#torn = false;
    return start + lines.join("") + this.#carriage.line + toColumn(this.#carriage.column);
  }
}
