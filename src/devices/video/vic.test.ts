import { expect, test } from "vitest";
import { pixelsAt, TestMemory } from "../../testing/chips.ts";
import { VIC_VISIBLE, Vic } from "./vic.ts";

const SCREEN = 0x3e00;
const COLOURS = 0x200;

/** 22 by 23 cells from (20, 50), white in a cyan border. The first cell is a red character 1. */
function setUp(changes: Record<number, number> = {}) {
  const clock = { cycles: 0 };
  const memory = new TestMemory();
  const vic = new Vic(clock, memory);
  const registers = { 0: 5, 1: 25, 2: 150, 3: 46, 5: 240, 15: 27, ...changes };
  for (const [register, value] of Object.entries(registers)) vic.write(Number(register), value);
  memory.bytes[SCREEN] = 1;
  memory.colours[COLOURS] = 2;
  memory.bytes[8] = 0b00011011;
  const row = (x: number, y: number, count: number) => pixelsAt(vic.draw(), VIC_VISIBLE, x, y, count);
  return { clock, memory, vic, row };
}

test("a cell shows its colour on the background, inside the border", () => {
  const { row } = setUp();
  expect([row(18, 49, 10), row(18, 50, 10)]).toEqual(["3333333333", "3311122122"]);
  expect([row(194, 233, 4), row(194, 234, 4)]).toEqual(["1133", "3333"]);
});

test("without bit 3 of the colours, cells are inverted", () => {
  expect(setUp({ 15: 19 }).row(20, 50, 8)).toBe("22211211");
});

test("a multicolour cell takes background, border, its own and the auxiliary colour, inverted or not", () => {
  const { memory, row } = setUp({ 14: 0x9f, 15: 19 });
  memory.colours[COLOURS] = 8 + 5;
  expect(row(20, 50, 8)).toBe("11335599");
});

test("the grid moves and changes its size", () => {
  const { memory, row } = setUp({ 0: 10, 1: 30, 2: 128 + 2, 3: 2 * 2 });
  memory.bytes[SCREEN + 3] = 1;
  expect(row(39, 60, 18)).toBe("311122122111111113");
  expect(row(39, 68, 18)).toBe("311111111111001003");
  expect(row(39, 76, 3)).toBe("333");
});

test("tall characters take sixteen bytes each", () => {
  const { memory, row } = setUp({ 3: 2 * 10 + 1 });
  memory.bytes[16 + 15] = 0xf0;
  expect(row(20, 65, 8)).toBe("22221111");
});

test("shapes wrap round the chip's 16 KB, so that reversed codes can still reach the ROM", () => {
  const { memory, row } = setUp({ 5: 255 });
  memory.bytes[SCREEN] = 128 + 1;
  expect(row(20, 50, 8)).toBe("11122122");
});

test("the largest grid is cut off at the picture's edge, and does not wrap", () => {
  const { row } = setUp({ 2: 255, 3: 127 });
  expect([row(222, 60, 2), row(-8, 61, 2)]).toEqual(["11", "33"]);
});

test("the raster follows the clock", () => {
  const { clock, vic } = setUp();
  clock.cycles = 65 * (261 + 201);
  expect([vic.read(4), vic.read(3)]).toEqual([100, 128 + 46]);
});
