/** The stationery around the text: fanfold paper fitted to the window, and the column scale beneath it. */
import type { Terminal } from "@xterm/xterm";
import { element } from "../../dom.ts";
import { cellSize, resize } from "../terminal.ts";
import { COLUMNS } from "./carriage.ts";
import "./sheet.css";

const SMALLEST_TYPE = 4;
const TYPE_STEP = 0.125;

export class Sheet {
  /** How many fit across. Fewer than the carriage has, in large type. */
  columns = COLUMNS;
  /** Called when that has changed. */
  onRefold = () => {};
  readonly text = element("div", { className: "sheet-text" });
  readonly #scale = element("div", { className: "sheet-scale", ariaHidden: "true" });
  /** Unseen. Its size follows the style sheet's choice of type and columns, which nothing else would report. */
  readonly #gauge = element("div", { className: "sheet-gauge" });
  readonly #root = element("div", { className: "sheet" }, this.text, this.#scale, this.#gauge);
  #observer: ResizeObserver | undefined;

  constructor(readonly parent: HTMLElement) {
    for (let column = 0; column < COLUMNS; column += 10) this.#scale.append(element("span", {}, `${column}`));
    parent.append(this.#root);
  }

  /** In pixels, as the style sheet chooses it for this window. */
  get typeSize(): number {
    return Number.parseFloat(getComputedStyle(this.#root).fontSize);
  }

  /** Keeps the terminal fitted to the window, and the paper moving with its text. */
  hold(terminal: Terminal): void {
    this.#fit(terminal);
    this.#observer = new ResizeObserver(() => this.#fit(terminal));
    for (const watched of [this.parent, this.#gauge]) this.#observer.observe(watched);
    terminal.onRender(() => {
      const { viewportY, cursorX } = terminal.buffer.active;
      this.#root.style.setProperty("--scrolled", `${viewportY % 6}`);
      this.#scale.style.setProperty("--column", `${cursorX}`);
    });
  }

  remove(): void {
    this.#observer?.disconnect();
    this.#root.remove();
  }

  /** A browser that rounds glyph widths up needs type a little smaller than the chosen size. */
  #fit(terminal: Terminal): void {
    const before = this.columns;
    this.columns = Number(getComputedStyle(this.#root).getPropertyValue("--columns")) || COLUMNS;
    // The spare cell is for the cursor after a full line.
    resize(terminal, this.columns + 1, terminal.rows);
    if (this.columns !== before) this.onRefold();

    let size = this.typeSize;
    do {
      terminal.options.fontSize = size;
      size -= TYPE_STEP;
    } while (this.#root.offsetWidth > this.parent.offsetWidth && size > SMALLEST_TYPE);

    const cell = cellSize(terminal);
    if (!cell.height) return;
    terminal.resize(terminal.cols, Math.max(1, Math.floor(this.text.clientHeight / cell.height)));
    this.#root.style.setProperty("--cell", `${cell.width}px`);
    this.#root.style.setProperty("--row", `${cell.height}px`);
    document.documentElement.style.setProperty("--screen-width", `${this.#root.offsetWidth}px`);
  }
}
