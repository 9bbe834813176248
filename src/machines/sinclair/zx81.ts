import rom from "../../../roms/images/zx81.rom";
import { OPEN_BUS } from "../../devices/device.ts";
import { Board } from "../board.ts";
import type { Chipset, Connections, Screen } from "../chipset.ts";
import { GLYPH_SIZE, shapesOf } from "../font.ts";
import type { Machine } from "../machine.ts";
import { UNKNOWN, ZX81_FONT, ZX81_INVERSE_BLOCKS, ZX81_KEYS, ZX81_SPARES, zx81Characters } from "./characters.ts";
import { SINCLAIR } from "./common.ts";
import { keyLayout } from "./key-layout.ts";
import { KeyMatrix } from "./key-matrix.ts";
import { type Cell, COLUMNS, frameTimer, PORTS, pictureOf, regionsOf, reportOf, textOf } from "./parts.ts";

const FONT = { start: 7680, end: 8192 };
const DISPLAY_FILE = 0x3c00;
const RAM_END = 32768;

const INVERSE = 0x80;
/** The three greys and their inverses. */
const GREYS = { first: 8, last: 10 };

const PALETTE = [0xdcdcd4, 0x141414, 0x707070];
const [WHITE, BLACK, NO_PICTURE] = [0, 1, 2];

/** By code, less its inverse bit. A code that has no character shows as a question mark. */
const CHARACTERS = [...[...ZX81_FONT, ..."???"], ...ZX81_SPARES.characters.padEnd(INVERSE - ZX81_SPARES.first, "?")];

function characterOf(code: number): string {
  const plain = code & ~INVERSE;
  if (plain >= GREYS.first && plain <= GREYS.last) return UNKNOWN;
  return ZX81_INVERSE_BLOCKS[code - INVERSE] ?? CHARACTERS[plain] ?? UNKNOWN;
}

class Zx81Chipset implements Chipset<boolean> {
  readonly timer = frameTimer;
  readonly screen: Screen;
  private readonly keys = new KeyMatrix(zx81Characters);
  private showsPicture = true;

  constructor(
    private readonly board: Connections,
    private readonly shapes: Uint8Array,
  ) {
    const text = () => textOf((row, column) => characterOf(this.codeAt(row, column)));
    this.screen = {
      text,
      report: () => reportOf(text(), board.hostPort, "D"),
      picture: () => pictureOf(PALETTE, this.showsPicture ? WHITE : NO_PICTURE, (row, at) => this.cellAt(row, at)),
    };
  }

  read(address: number): number {
    return address < PORTS ? this.keys.read(address, this.board.keyboard.held) : OPEN_BUS;
  }

  write(address: number, value: number): void {
    if (address === PORTS) this.showsPicture = value !== 0;
  }

  reset(): void {
    this.showsPicture = true;
  }

  snapshot(): boolean {
    return this.showsPicture;
  }

  restore(showsPicture: boolean): void {
    this.showsPicture = showsPicture;
  }

  /** A new-line code comes before each row. */
  private codeAt(row: number, column: number): number {
    return this.board.cpu.machine[DISPLAY_FILE + 1 + row * (COLUMNS + 1) + column] ?? 0;
  }

  private cellAt(row: number, column: number): Cell {
    if (!this.showsPicture) return { shape: [], ink: NO_PICTURE, paper: NO_PICTURE };
    const code = this.codeAt(row, column);
    const start = (code & ~INVERSE) * GLYPH_SIZE;
    const shape = this.shapes.subarray(start, start + GLYPH_SIZE);
    return code & INVERSE ? { shape, ink: WHITE, paper: BLACK } : { shape, ink: BLACK, paper: WHITE };
  }
}

/** Sinclair BASIC in black and white, with 16 KB. */
export const zx81: Machine = {
  ...SINCLAIR,
  name: "zx81",
  title: "ZX81",
  characters: zx81Characters,
  pastePrefix: ZX81_KEYS.paste,
  keysWhenFull: "CONT\n",
  keyLayout: () => keyLayout(zx81Characters, ZX81_FONT.slice(0, ZX81_FONT.indexOf('"')) + ZX81_INVERSE_BLOCKS),
  switchOn(seed) {
    const shapes = shapesOf(CHARACTERS);
    const chipset = (board: Connections) => new Zx81Chipset(board, shapes);
    return new Board({ rom, regions: regionsOf(RAM_END, FONT), banks: shapes, chipset }, seed);
  },
};
