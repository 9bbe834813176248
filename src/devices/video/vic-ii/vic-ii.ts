/** The MOS 6567, the C64's video chip, as the bus sees it: its registers, its raster and its collision latches. */
import { type Clock, type Interrupter, NEVER } from "../../clock.ts";
import type { Device } from "../../device.ts";
import type { Canvas, VideoMemory } from "../canvas.ts";
import { playfieldCollisions, spriteCollisions } from "./collisions.ts";
import { drawPicture } from "./picture.ts";
import { Playfield } from "./playfield.ts";
import { missingBits, REGISTER, Registers, VERTICAL } from "./registers.ts";
import { SPRITES, Sprite } from "./sprite.ts";

const LINE_CYCLES = 65;
const LINES = 263;
const FRAME_CYCLES = LINE_CYCLES * LINES;

const INTERRUPT = { raster: 1, playfieldCollision: 2, spriteCollision: 4, any: 0x80 } as const;
/** A loop that polls a collision register gets a fresh look this often, in cycles. */
const LOOK_INTERVAL = 1000;

function afterReset(now: number) {
  return {
    /** `INTERRUPT` bits that the program has yet to acknowledge. */
    status: 0,
    /** The raster has met its line since the board last asked. */
    rasterMatched: false,
    rasterFollowedTo: now,
    spriteCollisions: 0,
    playfieldCollisions: 0,
    /** The cycle from which a read looks for collisions again. */
    nextLook: now,
    /** Whether the next frame may find collisions that the latches lack. */
    disturbed: false,
  };
}

type VicIIState = ReturnType<typeof afterReset> & { registers: Uint8Array };

export class VicII implements Device<VicIIState>, Interrupter {
  private readonly registers = new Registers();
  private readonly playfield: Playfield;
  private readonly sprites: readonly Sprite[];
  private state = afterReset(0);

  constructor(
    private readonly clock: Clock,
    private readonly memory: VideoMemory,
  ) {
    this.playfield = new Playfield(this.registers, memory);
    this.sprites = Array.from({ length: SPRITES }, (_, index) => new Sprite(index, this.registers, memory));
  }

  get border(): number {
    return this.registers.colour(REGISTER.border);
  }

  get background(): number {
    return this.registers.colour(REGISTER.background);
  }

  /** Where the characters' shapes start, as the chip addresses them. */
  get shapes(): number {
    return this.registers.shapes;
  }

  codeAt(cell: number): number {
    return this.playfield.codeAt(cell);
  }

  characterAt(cell: number): number {
    return this.playfield.characterAt(cell);
  }

  colourAt(cell: number): number {
    return this.memory.colour(cell);
  }

  draw(): Canvas {
    for (const sprite of this.sprites) sprite.locate();
    return drawPicture(this.registers, this.playfield, this.sprites);
  }

  /** To be called about once a frame, so that a collision is remembered even if the sprites part before a read. */
  scanFrame(): void {
    if (this.state.disturbed) this.lookForCollisions();
    this.state.disturbed = false;
  }

  nextInterrupt(): number {
    return this.rasterInterrupts ? this.rasterMatchAfter(this.clock.cycles) : NEVER;
  }

  takeInterrupt(): boolean {
    this.followRaster();
    const { rasterMatched } = this.state;
    this.state.rasterMatched = false;
    return rasterMatched && this.rasterInterrupts;
  }

  read(register: number): number {
    return this.readBits(register) | missingBits(register);
  }

  write(register: number, value: number): void {
    const { state } = this;
    this.followRaster();
    this.registers.bytes[register] = value;
    if (register === REGISTER.interruptStatus) state.status &= ~value;
    if (register < REGISTER.border) {
      state.disturbed = true;
      state.nextLook = 0;
    }
  }

  reset(): void {
    this.registers.bytes.fill(0);
    this.state = afterReset(this.clock.cycles);
  }

  snapshot(): VicIIState {
    return { ...this.state, registers: this.registers.bytes.slice() };
  }

  restore({ registers, ...state }: VicIIState): void {
    this.registers.bytes.set(registers);
    this.state = state;
  }

  private readBits(register: number): number {
    switch (register) {
      case REGISTER.vertical:
        return (this.registers.get(register) & ~VERTICAL.ninthRasterBit) | ((this.raster >> 8) << 7);
      case REGISTER.raster:
        return this.raster & 0xff;
      case REGISTER.lightPenX:
      case REGISTER.lightPenY:
        return 0;
      case REGISTER.interruptStatus:
        this.followRaster();
        return this.state.status | (this.registers.has(REGISTER.interruptMask, this.state.status) ? INTERRUPT.any : 0);
      case REGISTER.spriteCollisions:
        return this.takeCollisions("spriteCollisions");
      case REGISTER.playfieldCollisions:
        return this.takeCollisions("playfieldCollisions");
      default:
        return this.registers.get(register);
    }
  }

  private get raster(): number {
    return Math.floor(this.clock.cycles / LINE_CYCLES) % LINES;
  }

  private get rasterInterrupts(): boolean {
    return this.registers.has(REGISTER.interruptMask, INTERRUPT.raster);
  }

  /** When the raster next reaches the line that was written to it. */
  private rasterMatchAfter(cycle: number): number {
    const { registers } = this;
    const line = registers.get(REGISTER.raster) + (registers.has(REGISTER.vertical, VERTICAL.ninthRasterBit) ? 256 : 0);
    if (line >= LINES) return NEVER;
    const match = cycle - (cycle % FRAME_CYCLES) + line * LINE_CYCLES;
    return match > cycle ? match : match + FRAME_CYCLES;
  }

  private followRaster(): void {
    const { state, clock } = this;
    if (this.rasterMatchAfter(state.rasterFollowedTo) <= clock.cycles) {
      state.status |= INTERRUPT.raster;
      state.rasterMatched = true;
    }
    state.rasterFollowedTo = clock.cycles;
  }

  /** A read looks at once, without waiting for the frame: flat out, BASIC moves a sprite many times in one. */
  private takeCollisions(latch: "spriteCollisions" | "playfieldCollisions"): number {
    const { state } = this;
    if (this.clock.cycles >= state.nextLook) this.lookForCollisions();
    const bits = state[latch];
    state[latch] = 0;
    state.disturbed = true;
    return bits;
  }

  private lookForCollisions(): void {
    const { state, sprites } = this;
    if (!this.registers.get(REGISTER.enabledSprites)) return;
    for (const sprite of sprites) sprite.locate();
    const amongSprites = spriteCollisions(sprites, state.spriteCollisions);
    const withPlayfield = playfieldCollisions(sprites, this.playfield, state.playfieldCollisions);
    if (amongSprites && !state.spriteCollisions) state.status |= INTERRUPT.spriteCollision;
    if (withPlayfield && !state.playfieldCollisions) state.status |= INTERRUPT.playfieldCollision;
    state.spriteCollisions = amongSprites;
    state.playfieldCollisions = withPlayfield;
    state.nextLook = this.clock.cycles + LOOK_INTERVAL;
  }
}
