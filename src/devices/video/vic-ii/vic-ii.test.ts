import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { pixelsAt, TestMemory } from "../../../testing/chips.ts";
import { VIC_II_VISIBLE } from "./picture.ts";
import { REGISTER } from "./registers.ts";
import { VicII } from "./vic-ii.ts";

const SCREEN = 0x400;
const SHAPES = 0x1000;
const FRAME = 65 * 263;
const STRIPES = 0b00011011;

type Settings = Partial<Record<keyof typeof REGISTER, number>>;

/** Backgrounds 6 to 9 in a border of 14. The first cell is character 1 in colour 10, with `STRIPES` on top. */
function setUp(settings: Settings = {}) {
  const clock = { cycles: 0 };
  const memory = new TestMemory();
  const vic = new VicII(clock, memory);
  const set = (changes: Settings) => {
    for (const [name, value] of Object.entries(changes)) vic.write(REGISTER[name as keyof Settings], value);
  };
  set({ vertical: 27, horizontal: 8, addressing: 20, border: 14, ...settings });
  for (const index of [0, 1, 2, 3]) vic.write(REGISTER.background + index, 6 + index);
  memory.bytes[SCREEN] = 1;
  memory.colours[0] = 10;
  memory.bytes[SHAPES + 8] = STRIPES;

  /** Shows a sprite in the colour of its number plus one. */
  function place(index: number, x: number, y: number, shape: ArrayLike<number>) {
    const withBit = (register: number, on: number) => (vic.read(register) & ~(1 << index)) | (on << index);
    memory.bytes[SCREEN + 1016 + index] = 32 + index;
    memory.bytes.set(shape, 64 * (32 + index));
    vic.write(2 * index, x & 0xff);
    vic.write(2 * index + 1, y);
    vic.write(REGISTER.spriteColour + index, index + 1);
    set({ ninthXBits: withBit(REGISTER.ninthXBits, x >> 8), enabledSprites: withBit(REGISTER.enabledSprites, 1) });
  }
  const row = (x: number, y: number, count: number) => pixelsAt(vic.draw(), VIC_II_VISIBLE, x, y, count);
  return { clock, memory, vic, set, place, row };
}

describe("the playfield", () => {
  test("text lies inside the border", () => {
    const { row } = setUp();
    expect([row(23, 49, 2), row(23, 50, 9)]).toEqual(["ee", "e666aa6aa"]);
    expect([row(343, 249, 2), row(343, 250, 2)]).toEqual(["6e", "ee"]);
  });

  test("multicolour text is for cells of colour 8 and up", () => {
    const { memory, row } = setUp({ horizontal: 24 });
    expect(row(24, 50, 8)).toBe("66778822");
    memory.colours[0] = 5;
    expect(row(24, 50, 8)).toBe("66655655");
  });

  test("extended colour picks the background by the code's top bits", () => {
    const { memory, row } = setUp({ vertical: 27 + 64 });
    memory.bytes[SCREEN] = 128 + 1;
    expect(row(24, 50, 8)).toBe("888aa8aa");
  });

  test.each([
    [8, "44433433"],
    [24, "663344bb"],
  ])("a bitmap takes colours from the screen (horizontal %i)", (horizontal, pixels) => {
    const { memory, row } = setUp({ vertical: 27 + 32, horizontal, addressing: 16 + 8 + 4 });
    memory.bytes[SCREEN + 41] = 0x34;
    memory.colours[41] = 11;
    memory.bytes[0x2000 + 320 + 8 + 2] = STRIPES;
    expect(row(32, 60, 8)).toBe(pixels);
  });

  test("modes that do not go together show black", () => {
    expect(setUp({ vertical: 27 + 64, horizontal: 24 }).row(24, 50, 8)).toBe("00000000");
  });

  test("fine scrolling moves the cells and not the border", () => {
    expect(setUp({ horizontal: 8 + 2, vertical: 24 + 5 }).row(23, 52, 11)).toBe("e66666aa6aa");
  });

  test("38 columns and 24 rows bring the border in", () => {
    const { row } = setUp({ horizontal: 0, vertical: 19 });
    expect([row(30, 53, 2), row(30, 54, 2), row(334, 245, 2), row(334, 246, 2)]).toEqual(["ee", "e6", "6e", "ee"]);
  });

  test("a blanked screen is all border", () => {
    const { vic, place } = setUp({ vertical: 11 });
    place(0, 100, 100, [0xff]);
    expect(new Set(vic.draw().pixels)).toEqual(new Set([14]));
  });
});

describe("sprites", () => {
  test("are 24 by 21, and reach past x = 255", () => {
    const { place, row } = setUp();
    place(2, 300, 100, Array(64).fill(0x81));
    expect(row(299, 120, 26)).toBe("63666666336666663366666636");
    expect([row(300, 99, 1), row(300, 100, 1), row(300, 121, 1)]).toEqual(["6", "3", "6"]);
  });

  test("expand both ways", () => {
    const { place, row } = setUp({ wideSprites: 1, tallSprites: 1 });
    place(0, 100, 100, [0b10100000]);
    expect([100, 101, 102].map((y) => row(100, y, 7))).toEqual(["1166116", "1166116", "6666666"]);
  });

  test("in multicolour share two colours", () => {
    const { vic, place, row } = setUp({ multicolourSprites: 1, sharedSpriteColour: 12 });
    vic.write(REGISTER.sharedSpriteColour + 1, 13);
    place(0, 100, 100, [STRIPES]);
    expect(row(100, 100, 8)).toBe("66cc11dd");
  });

  test("pass under the border", () => {
    const { place, row } = setUp();
    place(0, 20, 100, [0xff]);
    expect(row(20, 100, 9)).toBe("eeee11116");
  });

  test("the lowest number is in front, and takes the others with it behind text", () => {
    const { set, place, row } = setUp();
    place(0, 24, 50, [0xf0]);
    place(1, 24, 50, [0xff]);
    expect(row(24, 50, 8)).toBe("11112222");
    set({ rearSprites: 1 });
    expect(row(24, 50, 8)).toBe("111a2222");
  });
});

describe("collisions", () => {
  test("need dots that touch, and a read clears them", () => {
    const { vic, place } = setUp();
    place(0, 100, 100, [0xaa]);
    place(7, 101, 100, [0xaa]);
    expect(vic.read(REGISTER.spriteCollisions)).toBe(0);
    place(7, 102, 100, [0xaa]);
    expect([vic.read(REGISTER.spriteCollisions), vic.read(REGISTER.spriteCollisions)]).toEqual([129, 0]);
  });

  test("come back while the sprites still touch, and are remembered after they part", () => {
    const { clock, vic, place } = setUp();
    place(0, 100, 100, [0xff]);
    place(1, 100, 100, [0xff]);
    vic.read(REGISTER.spriteCollisions);
    clock.cycles += FRAME;
    vic.scanFrame();
    place(1, 200, 100, [0xff]);
    expect(vic.read(REGISTER.spriteCollisions)).toBe(3);
    clock.cycles += FRAME;
    expect(vic.read(REGISTER.spriteCollisions)).toBe(0);
  });

  test("a character that appears under a sprite at rest is found", () => {
    const { clock, memory, vic, place } = setUp();
    place(3, 32, 50, [0xff]);
    expect(vic.read(REGISTER.playfieldCollisions)).toBe(0);
    memory.bytes[SCREEN + 1] = 1;
    clock.cycles += 2000;
    expect(vic.read(REGISTER.playfieldCollisions)).toBe(8);
  });

  test("the first ink of multicolour text is not solid", () => {
    const { vic, place } = setUp({ horizontal: 24 });
    place(0, 24, 50, [0xf0]);
    expect(vic.read(REGISTER.playfieldCollisions)).toBe(0);
    place(0, 25, 50, [0xf0]);
    expect(vic.read(REGISTER.playfieldCollisions)).toBe(1);
  });

  test("a sprite hits the text just when it hides some, however the screen is scrolled", () => {
    const dot = fc.constantFrom(0, 0, 0, 0x80, 0x10, 1);
    const shape = fc.array(dot, { minLength: 63, maxLength: 63 });
    const near = fc.integer({ min: 0, max: 40 });
    fc.assert(
      fc.property(shape, near, near, fc.nat(7), fc.nat(7), (dots, x, y, across, down) => {
        const { memory, vic, place } = setUp({ horizontal: 8 + across, vertical: 24 + down });
        memory.bytes.fill(0x5a, SHAPES + 16, SHAPES + 24);
        memory.bytes[SCREEN + 4 * 40 + 4] = 2;
        memory.colours[4 * 40 + 4] = 15;
        place(0, 32 + x, 58 + y, dots);
        const showing = vic.draw().pixels.filter((colour) => colour === 15).length;
        expect(vic.read(REGISTER.playfieldCollisions)).toBe(Number(showing < 32));
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  test("two sprites collide just when one hides some of the other", () => {
    const shape = fc.array(fc.constantFrom(0, 0, 0, 0, 0x80, 0x18, 1), { minLength: 63, maxLength: 63 });
    const near = fc.integer({ min: 80, max: 120 });
    const both = fc.nat(3);
    const settings = fc.record({ wideSprites: both, tallSprites: both });
    fc.assert(
      fc.property(shape, shape, near, near, settings, (front, back, x, y, sizes) => {
        const { vic, place } = setUp(sizes);
        const showing = () => vic.draw().pixels.reduce((count, colour) => count + Number(colour === 2), 0);
        place(1, x, y, back);
        const whole = showing();
        place(0, 100, 100, front);
        expect(vic.read(REGISTER.spriteCollisions)).toBe(showing() < whole ? 3 : 0);
      }),
      { seed: 1, numRuns: 30 },
    );
  });
});

describe("registers", () => {
  test("bits that are not there read as 1", () => {
    const { vic } = setUp();
    expect([22, 24, 26, 32, 33, 47].map((register) => vic.read(register))).toEqual([200, 21, 240, 254, 246, 255]);
  });

  test("the raster has nine bits, and follows the clock", () => {
    const { clock, vic } = setUp();
    clock.cycles = FRAME + 65 * 260;
    expect([vic.read(REGISTER.vertical), vic.read(REGISTER.raster)]).toEqual([128 + 27, 4]);
  });

  test("the raster interrupts at its line, and its flag stays until it is acknowledged", () => {
    const { clock, vic, set } = setUp({ raster: 100 });
    expect(vic.nextInterrupt()).toBe(Number.POSITIVE_INFINITY);
    set({ interruptMask: 1 });
    expect([vic.nextInterrupt(), vic.takeInterrupt()]).toEqual([6500, false]);
    clock.cycles = 6500;
    expect([vic.takeInterrupt(), vic.takeInterrupt(), vic.nextInterrupt()]).toEqual([true, false, 6500 + FRAME]);
    expect(vic.read(REGISTER.interruptStatus)).toBe(0xf1);
    set({ interruptStatus: 1 });
    expect(vic.read(REGISTER.interruptStatus)).toBe(0x70);
  });
});
