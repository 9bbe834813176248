/** The Spectrum's picture: 256 by 192 pixels, and two colours for each cell of 8 by 8. */
import type { Connections, Picture, Screen } from "../chipset.ts";
import { GLYPH_SIZE, shapesOf } from "../font.ts";
import { SPECTRUM_BLOCKS, SPECTRUM_FONT, UNKNOWN } from "./characters.ts";
import { type Cell, COLUMNS, FRAME_CYCLES, pictureOf, reportOf, textOf } from "./parts.ts";

const PIXELS = 16384;
const ATTRIBUTES = 22528;
const BRIGHT = 0x40;
const FLASH = 0x80;
/** Ink and paper change places this often. */
const FLASH_CYCLES = 16 * FRAME_CYCLES;

/** A colour's bits are blue, red and green. The second eight are bright. */
const PALETTE = [0xd7, 0xff].flatMap((level) =>
  Array.from(
    { length: 8 },
    (_, colour) => level * ((colour & 1) + (colour & 2 ? 0x10000 : 0) + (colour & 4 ? 0x100 : 0)),
  ),
);

/** The glyphs of codes 32 to 127. */
export const spectrumFont = (): Uint8Array => shapesOf(SPECTRUM_FONT.replace("^", "↑"));

/** What each known shape reads as, plain or inverse. A block is its own character either way. */
function charactersByShape(): Map<string, string> {
  const known = new Map<string, string>();
  const learn = (shapes: Uint8Array, characters: string): void => {
    for (const [index, character] of [...characters].entries()) {
      known.set(shapes.subarray(index * GLYPH_SIZE, (index + 1) * GLYPH_SIZE).join(), character);
    }
  };
  const font = spectrumFont();
  const inverse = font.map((bits) => ~bits);
  learn(inverse, SPECTRUM_FONT);
  learn(font, SPECTRUM_FONT);
  learn(shapesOf(SPECTRUM_BLOCKS), SPECTRUM_BLOCKS);
  return known;
}

export class SpectrumScreen implements Screen {
  border = 0;
  private readonly characters = charactersByShape();

  constructor(private readonly board: Connections) {}

  text(): string[] {
    return textOf((row, column) => this.characters.get(this.shapeAt(row, column).join()) ?? UNKNOWN);
  }

  report(): Record<string, unknown> {
    return reportOf(this.text(), this.board.hostPort, "L");
  }

  picture(): Picture {
    return pictureOf(PALETTE, this.border, (row, column) => this.cellAt(row, column));
  }

  /** Each third of the screen holds the top lines of its eight rows, then their second lines, and so on. */
  private shapeAt(row: number, column: number): number[] {
    const top = PIXELS + ((row >> 3) << 11) + (row & 7) * COLUMNS + column;
    const { machine } = this.board.cpu;
    const shape = [];
    for (let line = 0; line < GLYPH_SIZE; line++) shape.push(machine[top + (line << 8)] ?? 0);
    return shape;
  }

  private cellAt(row: number, column: number): Cell {
    const { machine, cycles } = this.board.cpu;
    const attribute = machine[ATTRIBUTES + row * COLUMNS + column] ?? 0;
    const firstColour = attribute & BRIGHT ? 8 : 0;
    const [ink, paper] = [firstColour + (attribute & 7), firstColour + ((attribute >> 3) & 7)];
    const shape = this.shapeAt(row, column);
    const isSwapped = attribute & FLASH && Math.floor(cycles / FLASH_CYCLES) % 2 === 1;
    return isSwapped ? { shape, ink: paper, paper: ink } : { shape, ink, paper };
  }
}
