/** The screen of a machine with video: its picture on a canvas, under unseen text that can be selected. */
import type { Terminal } from "@xterm/xterm";
import type { Update } from "../../../worker/index.ts";
import { element } from "../../dom.ts";
import type { OpenScreen, Screen, ScreenEvents, View } from "../screen.ts";
import { loadTypeface, openTerminal } from "../terminal.ts";
import "./television.css";
import { Tube } from "./tube.ts";

const NO_CURSOR_NO_WRAP = "\x1b[?25l\x1b[?7l";
const toRow = (row: number) => `\x1b[${row + 1}H`;
/** A program that only ever moves the cursor prints one endless line. */
const LONGEST_LOGGED = 255;
/** The text is only for selecting, so it need not keep up with every frame. */
const TEXT_DELAY_MS = 100;

export const openTelevision: OpenScreen = async (parent, events) => {
  const fontFamily = await loadTypeface();
  const glass = element("div", { className: "television-glass" });
  const room = parent.appendChild(element("div", { className: "television" }, glass));
  const theme = { background: "#00000000", selectionBackground: "#f0d98c", selectionInactiveBackground: "#f0d98c" };
  const options = { scrollback: 0, fontFamily, fontWeight: 500, allowTransparency: true, theme };
  const terminal = openTerminal(glass, options, events.typed);
  terminal.write(NO_CURSOR_NO_WRAP);
  return new Television(terminal, new Tube(terminal, glass, room), room, events);
};

class Television implements Screen {
  #text: readonly string[] = [];
  #written: readonly string[] = [];
  #writer: number | undefined;
  #openLine = "";
  /** For screen readers: the log lacks whatever a program POKEs onto the screen. */
  readonly #readout = element("div", { className: "unseen", role: "group", ariaLabel: "Text on the screen" });

  constructor(
    private readonly terminal: Terminal,
    private readonly tube: Tube,
    private readonly room: HTMLElement,
    private readonly events: ScreenEvents,
  ) {
    room.append(this.#readout);
    terminal.onResize(() => {
      this.#written = [];
    });
  }

  show({ replacement, frame, transcript }: Update): void {
    if (replacement) {
      this.#openLine = "";
      this.#written = [];
    }
    if (transcript) this.#log(transcript);
    if (!frame) return;
    this.tube.draw(frame.picture);
    this.#text = frame.text;
    this.#writer ??= window.setTimeout(() => this.#writeText(), TEXT_DELAY_MS);
  }

  async caughtUp(): Promise<void> {}

  showLatest(): void {}

  view(): View {
    return { rows: this.#text, tube: this.tube.view() };
  }

  focus(): void {
    this.terminal.focus();
  }

  close(): void {
    clearTimeout(this.#writer);
    this.tube.close();
    this.terminal.dispose();
    this.room.remove();
  }

  #log(transcript: string): void {
    const lines = (this.#openLine + transcript).split("\n");
    const last = lines.at(-1) ?? "";
    this.#openLine = last.length > LONGEST_LOGGED ? "" : (lines.pop() ?? "");
    const finished = lines.map((line) => line.trimEnd());
    this.events.printed(finished, this.#openLine.trimEnd());
  }

  #writeText(): void {
    const rows = this.#text.map((text, row) => (text === this.#written[row] ? "" : toRow(row) + withoutControls(text)));
    const changes = rows.join("");
    if (changes) {
      this.terminal.write(changes);
      this.#readout.textContent = this.#text.map((row) => row.trimEnd()).join("\n");
    }
    this.#written = this.#text;
    this.#writer = undefined;
  }
}

const withoutControls = (text: string): string => text.replace(/\p{Control}/gu, " ");
