import type { Box, Canvas } from "../../devices/video/canvas.ts";
import type { Picture, Screen } from "../chipset.ts";
import { LOWER_CASE_SET, UPPER_CASE_SET } from "./petscii.ts";

const REVERSE = 0x80;

/** What the two video chips have in common. Cells are counted row by row. */
export interface VideoChip {
  readonly border: number;
  readonly background: number;
  /** What screen memory holds, and the screen code that it shows as. */
  codeAt(cell: number): number;
  characterAt?(cell: number): number;
  colourAt(cell: number): number;
  draw(): Canvas;
}

/** How a chip's output looks on the television. */
export interface Display {
  readonly columns: number;
  readonly rows: number;
  /** In the chip's coordinates: all that it draws, and where the editor's cells lie. */
  readonly visible: Box;
  readonly text: Box;
  readonly pixelAspect: number;
  readonly palette: readonly number[];
}

export class CommodoreScreen implements Screen {
  constructor(
    private readonly chip: VideoChip,
    private readonly display: Display,
    private readonly showsLowerCase: () => boolean,
  ) {}

  /** A character that the program has redefined still reads as the one it replaced. */
  text(): string[] {
    const { chip } = this;
    const set = this.showsLowerCase() ? LOWER_CASE_SET : UPPER_CASE_SET;
    return this.eachRow((cell) => set[(chip.characterAt?.(cell) ?? chip.codeAt(cell)) & ~REVERSE] ?? " ");
  }

  report(): Record<string, unknown> {
    const { chip } = this;
    return {
      screen: this.eachRow((cell) => chip.codeAt(cell).toString(16).padStart(2, "0")),
      colors: this.eachRow((cell) => chip.colourAt(cell).toString(16)),
      border: chip.border,
      background: chip.background,
    };
  }

  picture(): Picture {
    const { width, height, pixels } = this.chip.draw();
    const { visible, text, pixelAspect, palette } = this.display;
    const textArea = {
      left: text.left - visible.left,
      top: text.top - visible.top,
      width: text.right - text.left,
      height: text.bottom - text.top,
    };
    return { width, height, pixels, textArea, pixelAspect, palette };
  }

  private eachRow(spell: (cell: number) => string): string[] {
    const { columns, rows } = this.display;
    return Array.from({ length: rows }, (_, row) => {
      let text = "";
      for (let column = 0; column < columns; column++) text += spell(row * columns + column);
      return text;
    });
  }
}
