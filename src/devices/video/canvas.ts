/** From `left` and `top` up to, but not including, `right` and `bottom`. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const CELL_WIDTH = 8;

/** What a Commodore video chip reads: 16 KB of its own address space, and colour memory beside it. */
export interface VideoMemory {
  byte(address: number): number;
  /** From 0 to 15. */
  colour(offset: number): number;
}

/**
 * Which of four inks pixel `x` of a byte takes. In multicolour a pair of bits picks the ink of two pixels.
 * Otherwise each bit counts as a pair of its own: ink 0 or ink 3.
 */
export function inkOf(shape: number, x: number, multicolour: boolean): number {
  return multicolour ? (shape >> (6 - (x & 6))) & 3 : ((shape >> (7 - x)) & 1) * 3;
}

/** Palette indexes, row by row, for the part of a chip's coordinates that a television shows. */
export class Canvas {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;

  constructor(
    private readonly box: Box,
    colour: number,
  ) {
    this.width = box.right - box.left;
    this.height = box.bottom - box.top;
    this.pixels = new Uint8Array(this.width * this.height).fill(colour);
  }

  /** Where a point is in `pixels`, unless it is out of sight. */
  indexOf(x: number, y: number): number | undefined {
    const { left, top, right, bottom } = this.box;
    return x >= left && x < right && y >= top && y < bottom ? (y - top) * this.width + x - left : undefined;
  }

  /** Draws one row of a cell. No chip can start one beyond the left edge. */
  plotByte(left: number, y: number, shape: number, multicolour: boolean, inks: readonly number[]): void {
    const start = this.indexOf(left, y);
    if (start === undefined) return;
    const count = Math.min(CELL_WIDTH, this.box.right - left);
    for (let x = 0; x < count; x++) this.pixels[start + x] = inks[inkOf(shape, x, multicolour)] ?? 0;
  }

  /** Paints over everything outside a window. */
  surround(window: Box, colour: number): void {
    const { box, width, pixels } = this;
    pixels.fill(colour, 0, (window.top - box.top) * width).fill(colour, (window.bottom - box.top) * width);
    for (let row = 0; row < pixels.length; row += width) {
      pixels.fill(colour, row, row + window.left - box.left).fill(colour, row + window.right - box.left, row + width);
    }
  }
}
