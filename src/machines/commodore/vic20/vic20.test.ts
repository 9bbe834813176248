import { expect, test } from "vitest";
import { JOYSTICK, NOTHING_HELD } from "../../../devices/keyboard.ts";
import { bareBoard } from "../../../testing/bare-board.ts";
import { pitch } from "../../../testing/chips.ts";
import { shapesOf } from "../../font.ts";
import { NTSC_CLOCK } from "../timing.ts";
import { vic20With } from "./vic20.ts";

/** With the screen at 7680, and the VIAs set for the keyboard and the joystick. */
function setUp(expansion?: string) {
  const vic20 = bareBoard(vic20With, expansion);
  vic20.poke(36864, 5, 25, 150, 46, 0, 240);
  vic20.poke(36879, 27);
  vic20.poke(37139, 128);
  vic20.poke(37152, 247, 0, 255);
  return vic20;
}

test.each([
  [undefined, "#...####................"],
  ["3k", "########................"],
  ["8k", "#...############........"],
  ["16k", "#...####################"],
])("with expansion %s the first 24 KB are %s", (expansion, map) => {
  const { poke, peek } = setUp(expansion);
  const keeps = (address: number) => {
    poke(address, 77);
    return peek(address) === 77 ? "#" : ".";
  };
  expect(Array.from(map, (_, kilobyte) => keeps(1024 * kilobyte + 1023)).join("")).toBe(map);
  expect([24576, 32768, 49152].map(keeps).join("")).toBe("...");
});

test("an unknown expansion is refused", () => {
  expect(() => setUp("4k")).toThrow("no 4k expansion");
});

test("the character ROM has both sets, plain and reversed", () => {
  const { peek } = setUp();
  const shapeAt = (address: number) => Uint8Array.from({ length: 8 }, (_, row) => peek(address + row));
  expect(shapeAt(32768 + 8)).toEqual(shapesOf("A"));
  expect(shapeAt(32768 + 2048 + 8)).toEqual(shapesOf("a"));
  expect(shapeAt(32768 + 8 * (128 + 98))).toEqual(shapesOf("▀"));
});

test("the screen's text and report follow the chip's registers", () => {
  const { poke, screen } = setUp();
  poke(7680 + 22, 1, 128 + 83);
  poke(38400 + 22, 0xf2, 13);
  expect(screen.text()[1]).toBe("A♥".padEnd(22, "@"));
  expect(screen.report?.()).toMatchObject({ border: 3, background: 1, screen: { 1: "01d3".padEnd(44, "0") } });
  expect(screen.report?.()).toMatchObject({ colors: { length: 23, 1: "2d".padEnd(22, "0") } });
  poke(36866, 22, 46, 0, 194);
  poke(4096, 2, 66);
  expect(screen.text()[0]).toMatch(/^bB/);
});

test("a redefined character shows in the picture's first cell", () => {
  const { poke, screen } = setUp();
  poke(36869, 255);
  poke(7168, 0b11000001);
  poke(38400, 5);
  const { pixels, width, textArea } = screen.picture?.() ?? expect.unreachable();
  const start = textArea.top * width + textArea.left;
  expect(pixels.subarray(start - 1, start + 8).join("")).toBe("355111115");
});

test("the joystick is shared between the VIAs", () => {
  const { board, poke, peek } = setUp();
  poke(37154, 127);
  const read = (joystick: number) => {
    board.keyboard.held = { ...NOTHING_HELD, joystick };
    return [peek(37137), peek(37151), peek(37152)].join();
  };
  const { up, down, left, right, fire } = JOYSTICK;
  expect([0, up | right, down | left, fire].map(read)).toEqual([
    "126,126,247",
    "122,122,119",
    "102,102,247",
    "94,94,247",
  ]);
});

test.each([
  ["A", 17],
  [" ", 32],
  ["\r", 15],
  ["0", 60],
])("%j is key %i of the matrix", (character, number) => {
  const { board, poke, peek } = setUp();
  board.keyboard.held = { ...NOTHING_HELD, key: character.charCodeAt(0) };
  poke(37152, 255 - (1 << (number >> 3)));
  expect(peek(37153)).toBe(255 - (1 << (number & 7)));
});

test("the second VIA's timer interrupts until it is masked", () => {
  const { poke, interruptsIn } = setUp();
  poke(37163, 0x40, 0, 0, 0xc0);
  poke(37156, 0x93, 0x42);
  expect(interruptsIn(10 * NTSC_CLOCK + 100)).toBe(600);
  poke(37166, 127);
  expect(interruptsIn(NTSC_CLOCK)).toBe(0);
});

test("a note is heard again after a snapshot, and not after a reset", () => {
  const { board, poke, sound, interruptsIn } = setUp();
  const listen = () => {
    interruptsIn(NTSC_CLOCK);
    return sound.take(48_000).subarray(4800);
  };
  poke(36876, 219, 0, 15);
  const snapshot = structuredClone(board.snapshot());
  board.reset();
  expect(listen().every((sample) => sample === 0)).toBe(true);
  board.restore(snapshot);
  expect(pitch(listen(), 48_000)).toBeCloseTo(443.9, 0);
});
