import { expect, test } from "vitest";
import { characterForKey, LOWER_CASE_SET, petscii, UPPER_CASE_SET } from "./petscii.ts";

const keysFor = (text: string) => Array.from(text, (character) => petscii.keyFor(character));

test("each set has 128 different characters", () => {
  for (const set of [UPPER_CASE_SET, LOWER_CASE_SET]) expect([set.length, new Set(set).size]).toEqual([128, 128]);
});

test.each([
  [1, "A", "a"],
  [28, "£", "£"],
  [63, "?", "?"],
  [83, "♥", "S"],
  [94, "π", "🮕"],
  [127, "▚", "▚"],
])("screen code %i is %s, or %s in the lower-case set", (code, upper, lower) => {
  expect([UPPER_CASE_SET[code], LOWER_CASE_SET[code]]).toEqual([upper, lower]);
});

test("letters of either case are unshifted, and graphics are their own keys", () => {
  expect(keysFor("Aa^↑£♥┌π\n\b")).toEqual([65, 65, 94, 94, 92, 211, 176, 255, 13, 20]);
  expect(keysFor("{é\u00a0")).toEqual([undefined, undefined, undefined]);
});

test("every code but 0 has a key", () => {
  for (let code = 1; code < 256; code++) expect(petscii.keyFor(characterForKey(code))).toBe(code);
});

test("a transcript keeps letters, graphics, new lines and gaps", () => {
  expect(petscii.transcribe(Uint8Array.of(147, 28, 72, 105, 29, 211, 255, 13, 17))).toBe("Hi ♥π\n");
});
