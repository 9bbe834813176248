/** The picture: a canvas at the machine's own resolution, beneath xterm.js's grid and lined up with it. */
import type { Terminal } from "@xterm/xterm";
import type { Picture } from "../../../session/index.ts";
import { element } from "../../dom.ts";
import type { View } from "../screen.ts";
import { cellSize, resize } from "../terminal.ts";
import { CELL, scaleFor } from "./scale.ts";

/** In the display's pixels. A glyph of this type is 3 wide, and spacing makes up the rest of a cell. */
const TYPE = { size: 5, width: 3 };

/** `ImageData` is red first, in whatever order the host keeps the bytes of a word. */
const toWords = (palette: readonly number[]): Uint32Array =>
  new Uint32Array(Uint8Array.from(palette.flatMap((rgb) => [rgb >> 16, rgb >> 8, rgb, 0xff])).buffer);

export class Tube {
  readonly #canvas = element("canvas", { ariaHidden: "true" });
  readonly #observer = new ResizeObserver(() => this.#fit());
  #picture: Picture | undefined;

  /** `glass` holds the terminal, and is fitted into `room`. */
  constructor(
    private readonly terminal: Terminal,
    private readonly glass: HTMLElement,
    private readonly room: HTMLElement,
  ) {
    terminal.element?.querySelector(".xterm-screen")?.prepend(this.#canvas);
    this.#observer.observe(room);
  }

  draw(picture: Picture): void {
    const { width, height, pixels, textArea } = picture;
    const last = this.#picture;
    this.#picture = picture;
    if (last?.width !== width || last.height !== height || last.textArea.width !== textArea.width) {
      Object.assign(this.#canvas, { width, height });
      resize(this.terminal, textArea.width / CELL, textArea.height / CELL);
      this.#fit();
    }
    const image = new ImageData(width, height);
    const words = new Uint32Array(image.data.buffer);
    const palette = toWords(picture.palette);
    for (let index = 0; index < words.length; index++) words[index] = palette[pixels[index] ?? 0] ?? 0;
    this.#canvas.getContext("2d")?.putImageData(image, 0, 0);
  }

  view(): View["tube"] {
    return this.#picture && { canvas: this.#canvas, pixelAspect: this.#picture.pixelAspect };
  }

  close(): void {
    this.#observer.disconnect();
  }

  /** All is reckoned in the display's pixels, so that no edge falls between two of them. */
  #fit(): void {
    if (!this.#picture) return;
    const { width, height, textArea } = this.#picture;
    const ratio = devicePixelRatio;
    const room = { width: this.room.clientWidth * ratio, height: this.room.clientHeight * ratio };
    const scale = scaleFor(this.#picture, room, ratio);
    const px = (length: number) => `${Math.floor(length) / ratio}px`;

    const text = { width: textArea.width * scale.width, height: textArea.height * scale.height };
    const glass = {
      width: Math.min(width * scale.width, room.width),
      height: Math.min(height * scale.height, room.height),
    };
    Object.assign(this.glass.style, {
      left: px((room.width - glass.width) / 2),
      top: px((room.height - glass.height) / 2),
      width: px(glass.width),
      height: px(glass.height),
      paddingLeft: px(((glass.width - text.width) * textArea.left) / (width - textArea.width)),
      paddingTop: px(((glass.height - text.height) * textArea.top) / (height - textArea.height)),
    });
    Object.assign(this.#canvas.style, {
      left: px(-textArea.left * scale.width),
      top: px(-textArea.top * scale.height),
      width: px(width * scale.width),
      height: px(height * scale.height),
    });
    this.#sizeCells(CELL * scale.width, CELL * scale.height);
    document.documentElement.style.setProperty("--screen-width", px(glass.width));
  }

  /** xterm.js takes no cell size, only type and spacing. Its glyphs are never seen, so they can be tiny. */
  #sizeCells(width: number, height: number): void {
    const { terminal } = this;
    terminal.options = { fontSize: TYPE.size / devicePixelRatio, letterSpacing: width - TYPE.width, lineHeight: 1 };
    const typeHeight = Math.round(cellSize(terminal).height * devicePixelRatio);
    // It rounds the product down.
    if (typeHeight > 0) terminal.options.lineHeight = Math.max(1, (height + 0.5) / typeHeight);
  }
}
