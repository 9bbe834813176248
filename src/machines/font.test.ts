import { expect, test } from "vitest";
import { font, GLYPH_SIZE, shapesOf } from "./font.ts";

const ASCII = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));

/** The pixels along each side of a glyph, as a byte. */
function edges(character: string) {
  const rows = [...shapesOf(character)];
  const column = (bit: number) => rows.reduce((byte, row) => (byte << 1) | ((row >> bit) & 1), 0);
  return { top: rows[0], bottom: rows[7], left: column(7), right: column(0) };
}

test("every glyph is eight rows of eight pixels", () => {
  for (const [character, rows] of font()) {
    expect(rows.filter((row) => row >= 0 && row <= 0xff).length, character).toBe(GLYPH_SIZE);
  }
});

test("no two ASCII characters look alike", () => {
  expect(new Set(ASCII.map((character) => shapesOf(character).join())).size).toBe(ASCII.length);
});

test("letters and digits do not touch their neighbours", () => {
  for (const character of ASCII.filter((each) => /[a-z0-9]/i.test(each))) expect(edges(character).left).toBe(0);
});

test("shapes follow one another, top row first and bit 7 on the left", () => {
  expect([...shapesOf("▘ ")]).toEqual([0xf0, 0xf0, 0xf0, 0xf0, ...Array(12).fill(0)]);
});

test.each([
  ["top", "🭲│└┘├┤┴┼╰╯"],
  ["bottom", "🭲│┌┐├┤┬┼╭╮"],
  ["left", "🭸─┐┘┤┬┴┼╮╯"],
  ["right", "🭸─┌└├┬┴┼╭╰"],
] as const)("lines leave by the middle of the %s edge", (side, characters) => {
  for (const character of characters) expect(edges(character)[side], character).toBe(0b00011000);
});

test("a missing glyph is an error", () => {
  expect(() => shapesOf("é")).toThrow('no glyph for "é"');
});
