import { type Box, type Canvas, CELL_WIDTH, inkOf, type VideoMemory } from "../canvas.ts";
import { HORIZONTAL, REGISTER, type Registers, VERTICAL } from "./registers.ts";

const COLUMNS = 40;
const ROWS = 25;
const CELL_HEIGHT = 8;
/** Where the cells lie when they are not scrolled, in the coordinates of sprites. */
export const VIC_II_TEXT: Box = { left: 24, top: 50, right: 344, bottom: 250 };
const UNSCROLLED_Y = 3;

const BITMAP_ADDRESS = 0x2000;
const MULTICOLOUR_CELL = 8;
/** Ink 1 of a multicolour cell counts as background: sprites neither hit it nor hide behind it. */
const FIRST_FOREGROUND_INK = 2;
const BLACK = [0, 0, 0, 0];

/** What the VIC-II shows apart from sprites: 40 by 25 cells of text or bitmap. */
export class Playfield {
  constructor(
    private readonly registers: Registers,
    private readonly memory: VideoMemory,
  ) {}

  get isOn(): boolean {
    return this.registers.has(REGISTER.vertical, VERTICAL.screenOn);
  }

  /** The gap in the border. It can close in by two columns and a row, to hide the edges of a scrolled screen. */
  get window(): Box {
    const { left, top, right, bottom } = VIC_II_TEXT;
    const narrow = !this.registers.has(REGISTER.horizontal, HORIZONTAL.allColumns);
    const short = !this.registers.has(REGISTER.vertical, VERTICAL.allRows);
    return {
      left: narrow ? left + 7 : left,
      right: narrow ? right - 9 : right,
      top: short ? top + 4 : top,
      bottom: short ? bottom - 4 : bottom,
    };
  }

  codeAt(cell: number): number {
    return this.memory.byte(this.registers.screen + cell);
  }

  /** Extended colour takes the top two bits of a code to choose the background. */
  characterAt(cell: number): number {
    return this.codeAt(cell) & (this.extendedColour ? 0x3f : 0xff);
  }

  isForeground(x: number, y: number): boolean {
    return this.nextForeground(x, x + 1, y) === x;
  }

  /** The first x in the foreground between `from` and `to` on a line, or else `to`. */
  nextForeground(from: number, to: number, y: number): number {
    const { left } = this;
    const down = y - this.top;
    if (down < 0 || down >= ROWS * CELL_HEIGHT) return to;
    const end = Math.min(to - left, COLUMNS * CELL_WIDTH);
    for (let across = Math.max(from - left, 0); across < end; across++) {
      const cell = COLUMNS * Math.floor(down / CELL_HEIGHT) + Math.floor(across / CELL_WIDTH);
      const shape = this.memory.byte(this.shapeOf(cell) + (down % CELL_HEIGHT));
      if (shape === 0) across |= CELL_WIDTH - 1;
      else if (inkOf(shape, across % CELL_WIDTH, this.isMulticolour(cell)) >= FIRST_FOREGROUND_INK)
        return left + across;
    }
    return to;
  }

  draw(canvas: Canvas): void {
    for (let cell = 0; cell < COLUMNS * ROWS; cell++) {
      const x = this.left + CELL_WIDTH * (cell % COLUMNS);
      const y = this.top + CELL_HEIGHT * Math.floor(cell / COLUMNS);
      const shape = this.shapeOf(cell);
      const multicolour = this.isMulticolour(cell);
      const inks = this.inksOf(cell);
      for (let line = 0; line < CELL_HEIGHT; line++) {
        canvas.plotByte(x, y + line, this.memory.byte(shape + line), multicolour, inks);
      }
    }
  }

  private get left(): number {
    return VIC_II_TEXT.left + (this.registers.get(REGISTER.horizontal) & HORIZONTAL.scroll);
  }

  private get top(): number {
    return VIC_II_TEXT.top + (this.registers.get(REGISTER.vertical) & VERTICAL.scroll) - UNSCROLLED_Y;
  }

  private get bitmap(): boolean {
    return this.registers.has(REGISTER.vertical, VERTICAL.bitmap);
  }

  private get extendedColour(): boolean {
    return this.registers.has(REGISTER.vertical, VERTICAL.extendedColour);
  }

  private get multicolour(): boolean {
    return this.registers.has(REGISTER.horizontal, HORIZONTAL.multicolour);
  }

  private isMulticolour(cell: number): boolean {
    return this.multicolour && (this.bitmap || this.memory.colour(cell) >= MULTICOLOUR_CELL);
  }

  /** The address of a cell's eight bytes. */
  private shapeOf(cell: number): number {
    const { shapes } = this.registers;
    return this.bitmap ? (shapes & BITMAP_ADDRESS) + CELL_HEIGHT * cell : shapes + CELL_HEIGHT * this.characterAt(cell);
  }

  private inksOf(cell: number): readonly number[] {
    const code = this.codeAt(cell);
    const colour = this.memory.colour(cell);
    if (this.extendedColour)
      return this.bitmap || this.multicolour ? BLACK : [this.background(code >> 6), 0, 0, colour];
    if (this.bitmap && this.multicolour) return [this.background(0), code >> 4, code & 0x0f, colour];
    if (this.bitmap) return [code & 0x0f, 0, 0, code >> 4];
    if (this.multicolour) return [this.background(0), this.background(1), this.background(2), colour & 7];
    return [this.background(0), 0, 0, colour];
  }

  private background(index: number): number {
    return this.registers.colour(REGISTER.background + index);
  }
}
