/** The picture half of the MOS 6560, the VIC-20's video chip: a grid of characters of any size, anywhere. */
import type { Clock } from "../clock.ts";
import type { Device } from "../device.ts";
import { type Box, Canvas, CELL_WIDTH, type VideoMemory } from "./canvas.ts";

const REGISTER = {
  /** In steps of four pixels. */
  left: 0,
  /** In steps of two lines. */
  top: 1,
  /** Bit 7 is bit 9 of the screen's address. */
  columns: 2,
  /** Bit 0 makes characters 16 lines tall, bits 1-6 count the rows, and bit 7 reads as the raster's lowest. */
  rows: 3,
  raster: 4,
  /** The screen above the shapes, each in steps of 1 KB. */
  addresses: 5,
  lightPenX: 6,
  lightPenY: 7,
  paddleX: 8,
  paddleY: 9,
  /** The fourth colour of multicolour cells, above the volume. */
  auxiliary: 14,
  /** The background, a bit that is clear to invert every cell, and three bits of border. */
  colours: 15,
} as const;

export const VIC_REGISTERS = 16;
const LINE_CYCLES = 65;
const LINES = 261;
const ADDRESS_MASK = 0x3fff;
const COLOUR_MASK = 0x3ff;
const MULTICOLOUR = 8;
const UPRIGHT = 8;
const NO_PADDLE = 0xff;

/** Where 22 by 23 characters lie when they are centred on an NTSC television: at 5 across and 25 down. */
export const VIC_TEXT: Box = { left: 20, top: 50, right: 196, bottom: 234 };
/** Wide enough for a listing that centres them for PAL instead. */
export const VIC_VISIBLE: Box = { left: -8, top: 22, right: 224, bottom: 262 };

export class Vic implements Device<Uint8Array> {
  private readonly registers = new Uint8Array(VIC_REGISTERS);

  constructor(
    private readonly clock: Clock,
    private readonly memory: VideoMemory,
  ) {}

  get border(): number {
    return this.held(REGISTER.colours) & 7;
  }

  get background(): number {
    return this.held(REGISTER.colours) >> 4;
  }

  /** Where the characters' shapes start, as the chip addresses them. */
  get shapes(): number {
    return (this.held(REGISTER.addresses) & 0x0f) << 10;
  }

  codeAt(cell: number): number {
    return this.memory.byte((this.screen + cell) & ADDRESS_MASK);
  }

  colourAt(cell: number): number {
    return this.memory.colour((this.screen + cell) & COLOUR_MASK);
  }

  draw(): Canvas {
    const canvas = new Canvas(VIC_VISIBLE, this.border);
    const left = 4 * (this.held(REGISTER.left) & 0x7f);
    const top = 2 * this.held(REGISTER.top);
    const columns = this.held(REGISTER.columns) & 0x7f;
    const rows = (this.held(REGISTER.rows) >> 1) & 0x3f;
    const height = this.held(REGISTER.rows) & 1 ? 16 : 8;
    for (let cell = 0; cell < columns * rows; cell++) {
      const x = left + CELL_WIDTH * (cell % columns);
      const y = top + height * Math.floor(cell / columns);
      const shape = this.shapes + height * this.codeAt(cell);
      const colour = this.colourAt(cell);
      const inks = this.inks(colour);
      for (let line = 0; line < height; line++) {
        canvas.plotByte(x, y + line, this.memory.byte((shape + line) & ADDRESS_MASK), colour >= MULTICOLOUR, inks);
      }
    }
    return canvas;
  }

  read(register: number): number {
    switch (register) {
      case REGISTER.rows:
        return (this.held(register) & 0x7f) | ((this.raster & 1) << 7);
      case REGISTER.raster:
        return this.raster >> 1;
      case REGISTER.lightPenX:
      case REGISTER.lightPenY:
        return 0;
      case REGISTER.paddleX:
      case REGISTER.paddleY:
        return NO_PADDLE;
      default:
        return this.held(register);
    }
  }

  write(register: number, value: number): void {
    this.registers[register] = value;
  }

  reset(): void {
    this.registers.fill(0);
  }

  snapshot(): Uint8Array {
    return this.registers.slice();
  }

  restore(registers: Uint8Array): void {
    this.registers.set(registers);
  }

  private get raster(): number {
    return Math.floor(this.clock.cycles / LINE_CYCLES) % LINES;
  }

  private get screen(): number {
    return ((this.held(REGISTER.addresses) & 0xf0) << 6) | ((this.held(REGISTER.columns) & 0x80) << 2);
  }

  private inks(colour: number): number[] {
    const { background, border } = this;
    if (colour >= MULTICOLOUR) return [background, border, colour - MULTICOLOUR, this.held(REGISTER.auxiliary) >> 4];
    return this.held(REGISTER.colours) & UPRIGHT ? [background, 0, 0, colour] : [colour, 0, 0, background];
  }

  private held(register: number): number {
    return this.registers[register] ?? 0;
  }
}
