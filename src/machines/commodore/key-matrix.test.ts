import { expect, test } from "vitest";
import { NOTHING_HELD } from "../../devices/keyboard.ts";
import { modifiedKey } from "../../listing/commodore/key-names.ts";
import { KeyMatrix } from "./key-matrix.ts";
import { petscii } from "./petscii.ts";

const LAYOUT = "A B * 2 shift logo control down   Q ; ↑ £ _ _ _ f1";

function keysDown(key: number, modifiers = 0, layout = LAYOUT): string[] {
  const matrix = new KeyMatrix(layout, { held: { ...NOTHING_HELD, key, modifiers } });
  return layout.split(/ +/).filter((_, number) => !(matrix.sense(~(1 << (number >> 3))) & (1 << (number & 7))));
}

test.each([
  ["A", ["A"]],
  ['"', ["2", "shift"]],
  ["]", ["shift", ";"]],
  ["♠", ["A", "shift"]],
  ["π", ["shift", "↑"]],
  ["◤", ["shift", "£"]],
  ["├", ["logo", "Q"]],
  ["▚", ["B", "logo"]],
  ["◥", ["*", "logo"]],
])("%s holds down %j", (character, keys) => {
  expect(keysDown(petscii.keyFor(character) ?? 0)).toEqual(keys);
});

test("cursor up, white and F2 need a modifier too", () => {
  expect([145, 5, 137].map((code) => keysDown(code).join("+"))).toEqual(["shift+down", "2+control", "shift+f1"]);
});

test.each([
  ["shift", "shift", "ABCDEFGHIJKLMNOPQRSTUVWXYZ£@*+-↑"],
  ["commodore", "logo", "ABCDEFGHIJKLMNOPQRSTUVWXYZ£@*+-12345678"],
  ["control", "control", "1234567890ANZ"],
] as const)("listings and the matrix agree on what %s does", (modifier, name, legends) => {
  for (const legend of legends) {
    expect(keysDown(modifiedKey(modifier, legend) ?? 0, 0, `${name} ${legend}`)).toEqual([name, legend]);
  }
});

test("modifiers can be held alone", () => {
  expect([keysDown(0), keysDown(0, 6)]).toEqual([[], ["logo", "control"]]);
});

test("every printing key can be held", () => {
  const everyKey = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789*+,-./:;=@£↑←", "space"].join(" ");
  const keyboard = { held: NOTHING_HELD };
  const matrix = new KeyMatrix(everyKey, keyboard);
  for (let key = 32; key < 224; key = key === 95 ? 160 : key + 1) {
    keyboard.held = { ...NOTHING_HELD, key };
    expect(matrix.sense(0), `code ${key}`).not.toBe(0xff);
  }
});
