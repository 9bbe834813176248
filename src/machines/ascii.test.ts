import { expect, test } from "vitest";
import { ascii } from "./ascii.ts";

test("a transcript has the line feed and the printable codes, and no others", () => {
  const everyCode = Uint8Array.from({ length: 256 }, (_, code) => code);
  expect(ascii.transcribe(everyCode)).toBe(`\n${String.fromCharCode(...everyCode.subarray(32, 127))}`);
});

test.each([
  ["a", 97],
  ["\n", 13],
  ["\r", 13],
  ["\b", 8],
  ["\x7f", 8],
  ["\x1b", 27],
  ["é", undefined],
  ["🙂", undefined],
  ["", undefined],
])("the key for %j is %s", (character, key) => {
  expect(ascii.keyFor(character)).toBe(key);
});
