/** The VIC-II's registers. Those named in the plural hold a bit for each sprite. */
export const REGISTER = {
  /** Eight pairs: x, then y. */
  spritePosition: 0,
  ninthXBits: 16,
  vertical: 17,
  raster: 18,
  lightPenX: 19,
  lightPenY: 20,
  enabledSprites: 21,
  horizontal: 22,
  tallSprites: 23,
  /** The screen in steps of 1 KB, above the shapes in steps of 2 KB. */
  addressing: 24,
  interruptStatus: 25,
  interruptMask: 26,
  rearSprites: 27,
  multicolourSprites: 28,
  wideSprites: 29,
  spriteCollisions: 30,
  playfieldCollisions: 31,
  border: 32,
  /** Four of them. */
  background: 33,
  /** Two that all multicolour sprites share. */
  sharedSpriteColour: 37,
  /** Eight of them. */
  spriteColour: 39,
  firstUnused: 47,
} as const;

export const VERTICAL = {
  scroll: 7,
  allRows: 8,
  screenOn: 0x10,
  bitmap: 0x20,
  extendedColour: 0x40,
  ninthRasterBit: 0x80,
} as const;

export const HORIZONTAL = { scroll: 7, allColumns: 8, multicolour: 0x10 } as const;

export const VIC_II_REGISTERS = 64;

/** What was last written to each register. */
export class Registers {
  readonly bytes = new Uint8Array(VIC_II_REGISTERS);

  get(register: number): number {
    return this.bytes[register] ?? 0;
  }

  has(register: number, bits: number): boolean {
    return (this.get(register) & bits) !== 0;
  }

  colour(register: number): number {
    return this.get(register) & 0x0f;
  }

  get screen(): number {
    return (this.get(REGISTER.addressing) & 0xf0) << 6;
  }

  get shapes(): number {
    return (this.get(REGISTER.addressing) & 0x0e) << 10;
  }
}

/** The bits of a register that are not there, and read as 1. */
export function missingBits(register: number): number {
  if (register >= REGISTER.firstUnused) return 0xff;
  if (register >= REGISTER.border || register === REGISTER.interruptMask) return 0xf0;
  if (register === REGISTER.interruptStatus) return 0x70;
  if (register === REGISTER.horizontal) return 0xc0;
  return register === REGISTER.addressing ? 1 : 0;
}
