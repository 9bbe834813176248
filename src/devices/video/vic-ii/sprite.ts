import { CELL_WIDTH, inkOf, type VideoMemory } from "../canvas.ts";
import { REGISTER, type Registers } from "./registers.ts";

export const SPRITES = 8;
const WIDTH = 24;
const HEIGHT = 21;
const ROW_BYTES = WIDTH / CELL_WIDTH;
/** Eight bytes at the end of the screen's 1 KB say where the shapes are, in blocks of 64 bytes. */
const POINTERS = 0x3f8;
const BLOCK_SIZE = 64;
/** X counts round a line, so the last positions lie to the left of 0. */
const X_POSITIONS = 512;

export const TRANSPARENT = 0;

/** One of the VIC-II's movable objects, as `locate` last found it. */
export class Sprite {
  readonly bit: number;
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  private shape = 0;
  /** 1 if each dot is doubled that way, else 0. */
  private wide = 0;
  private tall = 0;
  private multicolour = false;

  constructor(
    private readonly index: number,
    private readonly registers: Registers,
    private readonly memory: VideoMemory,
  ) {
    this.bit = 1 << index;
  }

  get isBehind(): boolean {
    return this.isIn(REGISTER.rearSprites);
  }

  /** The colour of each ink. */
  get inks(): number[] {
    const { registers } = this;
    const own = registers.colour(REGISTER.spriteColour + this.index);
    const shared = (index: number) => registers.colour(REGISTER.sharedSpriteColour + index);
    return this.multicolour ? [0, shared(0), own, shared(1)] : [0, 0, 0, own];
  }

  /** Reads the registers. A sprite that is switched off has no width. */
  locate(): void {
    const { registers, index } = this;
    const position = REGISTER.spritePosition + 2 * index;
    const x = registers.get(position) + (this.isIn(REGISTER.ninthXBits) ? 0x100 : 0);
    this.wide = Number(this.isIn(REGISTER.wideSprites));
    this.tall = Number(this.isIn(REGISTER.tallSprites));
    this.multicolour = this.isIn(REGISTER.multicolourSprites);
    this.left = x < X_POSITIONS - WIDTH ? x : x - X_POSITIONS;
    this.top = registers.get(position + 1);
    this.right = this.left + (this.isIn(REGISTER.enabledSprites) ? WIDTH << this.wide : 0);
    this.bottom = this.top + (HEIGHT << this.tall);
    this.shape = BLOCK_SIZE * this.memory.byte(registers.screen + POINTERS + index);
  }

  /** For a point within the sprite's bounds. */
  inkAt(x: number, y: number): number {
    const across = (x - this.left) >> this.wide;
    const down = (y - this.top) >> this.tall;
    const byte = this.memory.byte(this.shape + ROW_BYTES * down + Math.floor(across / CELL_WIDTH));
    return inkOf(byte, across % CELL_WIDTH, this.multicolour);
  }

  private isIn(register: number): boolean {
    return this.registers.has(register, this.bit);
  }
}
