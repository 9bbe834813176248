import { expect, test } from "vitest";
import { JOYSTICK, NOTHING_HELD } from "../../../devices/keyboard.ts";
import { bareBoard } from "../../../testing/bare-board.ts";
import { shapesOf } from "../../font.ts";
import { NTSC_CLOCK } from "../timing.ts";
import { c64With } from "./c64.ts";

/** With the screen at 1024, and the ports set as BASIC has them. */
function setUp() {
  const c64 = bareBoard(c64With);
  c64.poke(0, 47, 55);
  c64.poke(53265, 27);
  c64.poke(53270, 8, 0, 20);
  c64.poke(56320, 127, 0, 255);
  c64.poke(56576, 3, 0, 63);
  return c64;
}

const RAM = 77;
const BORDER = 240;
/** What the character ROM has where the border's register would be. */
const SHAPE = shapesOf("D")[0];

test.each([
  [55, [0, BORDER, 0]],
  [54, [RAM, BORDER, 0]],
  [53, [RAM, BORDER, RAM]],
  [52, [RAM, RAM, RAM]],
  [51, [0, SHAPE, 0]],
  [49, [RAM, SHAPE, RAM]],
  [48, [RAM, RAM, RAM]],
])("with %i in location 1, the banked areas read %j", (port, bytes) => {
  const { poke, peek } = setUp();
  const places = [40960, 53280, 57344];
  poke(1, 51);
  for (const address of places) poke(address, RAM);
  poke(1, port);
  expect(places.map(peek)).toEqual(bytes);
  expect([peek(0), peek(1)]).toEqual([47, port]);
});

test("the zero page is the program's own, apart from the ROM's", () => {
  const { board, poke, peek } = setUp();
  poke(251, 9);
  expect([peek(251), board.cpu.system[0x300 + 251], board.cpu.system[251]]).toEqual([9, 9, 0]);
});

test("the screen's text and report follow the video bank", () => {
  const { poke, screen } = setUp();
  poke(1024 + 40, 8, 9);
  poke(55296 + 40, 0xf7);
  poke(53280, 200, 6);
  expect(screen.text()[1]).toBe("HI".padEnd(40, "@"));
  expect(screen.report?.()).toMatchObject({ border: 8, background: 6, colors: { length: 25, 1: "7".padEnd(40, "0") } });
  poke(53272, 23);
  expect(screen.text()[1]).toMatch(/^hi/);
  poke(56576, 0);
  poke(50176, 0x81);
  expect(screen.report?.()).toMatchObject({ screen: { 0: "81".padEnd(80, "0") } });
});

test.each([
  [3, true],
  [2, false],
  [1, true],
  [0, false],
])("with %i in 56576, the character ROM is in view: %s", (pins, inView) => {
  const { poke, screen } = setUp();
  poke(55296, 1);
  poke(56576, pins);
  expect(screen.picture?.().pixels.includes(1)).toBe(inView);
});

test("sprites kept at 704 and 832 collide between two reads", () => {
  const { poke, peek, interruptsIn } = setUp();
  poke(704, 255);
  poke(832, 255);
  poke(2040, 11, 13);
  poke(53248, 100, 100, 104, 100);
  poke(53269, 3);
  interruptsIn(NTSC_CLOCK / 50);
  poke(53250, 200);
  expect([peek(53278), peek(53278)]).toEqual([3, 0]);
});

test("the joystick is in both ports", () => {
  const { board, peek } = setUp();
  expect([peek(56320), peek(56321)]).toEqual([127, 255]);
  board.keyboard.held = { ...NOTHING_HELD, joystick: JOYSTICK.left | JOYSTICK.fire };
  expect([peek(56320), peek(56321)]).toEqual([107, 235]);
});

test.each([
  ["A", 10],
  [" ", 60],
  ["\r", 1],
  ["0", 35],
])("%j is key %i of the matrix", (character, number) => {
  const { board, poke, peek } = setUp();
  board.keyboard.held = { ...NOTHING_HELD, key: character.charCodeAt(0) };
  poke(56320, 255 - (1 << (number >> 3)));
  expect(peek(56321)).toBe(255 - (1 << (number & 7)));
});

test("the timer and the raster each interrupt at their own rate", () => {
  const { poke, interruptsIn } = setUp();
  const tenSeconds = () => interruptsIn(10 * NTSC_CLOCK + 100);
  poke(56324, 0x94, 0x42);
  poke(56333, 0x81, 1);
  expect(tenSeconds()).toBe(600);
  poke(56324, 0x4a, 0x21);
  expect(Math.abs(tenSeconds() - 1200)).toBeLessThanOrEqual(1);
  poke(56334, 0);
  expect(tenSeconds()).toBe(0);
  poke(53274, 1);
  expect(Math.abs(tenSeconds() - 598)).toBeLessThanOrEqual(1);
});

test("a snapshot brings back the banks, the chips and the picture", () => {
  const { board, poke, peek, screen, interruptsIn } = setUp();
  poke(54286, 255, 255, 0, 0, 128);
  poke(56576, 1);
  poke(32768 + 1024, 81);
  poke(55296, 1);
  poke(1, 54);
  const snapshot = structuredClone(board.snapshot());
  const observe = () => {
    interruptsIn(50_000);
    return [peek(1), peek(54299), peek(53266), screen.picture?.().pixels.join("")];
  };
  const seen = observe();
  board.reset();
  board.restore(snapshot);
  expect(observe()).toEqual(seen);
});
