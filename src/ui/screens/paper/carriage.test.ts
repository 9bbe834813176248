import fc from "fast-check";
import { expect, test } from "vitest";
import { Carriage, PAGE_BREAK } from "./carriage.ts";

function print(text) {
  const carriage = new Carriage();
  const { finished, rang } = carriage.print(Uint8Array.from(text, (character) => character.charCodeAt(0)));
  return { lines: [...finished, carriage.line], column: carriage.column, rang };
}

test.each([
  ["a new line", "AB\r\nC", ["AB", "C"]],
  ["a lone line feed keeps the column", "AB\nC", ["AB", "  C"]],
  ["a lone return overprints, and spaces leave no mark", "A B\r X  Y", ["AXB Y"]],
  ["rubout erases", "ABC\b \b\b \bX", ["AX"]],
  ["rubout reaches the last column", `${"A".repeat(71)}B\b \b`, ["A".repeat(71)]],
  ["a full line is one line", `${"A".repeat(72)}\r\nB`, ["A".repeat(72), "B"]],
  ["the 73rd character starts a line", "A".repeat(73), ["A".repeat(72), "A"]],
  ["a form feed breaks the page", "A\fB", ["A", PAGE_BREAK, "B"]],
  ["codes without a glyph move one column", "A\x7f\x9bB", ["A  B"]],
  ["an escape sequence is just text", "\x1b[2JA", ["[2JA"]],
])("%s", (_, text, lines) => {
  expect(print(text).lines).toEqual(lines);
});

test("the bell rings without moving the carriage", () => {
  expect(print("A\x07")).toEqual({ lines: ["A"], column: 1, rang: true });
  expect(print("A").rang).toBe(false);
});

test("any codes give lines of at most 72 printable characters", () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 2000, size: "max" }), (codes) => {
      const carriage = new Carriage();
      for (const line of [...carriage.print(codes).finished, carriage.line]) expect(line).toMatch(/^([ -~]{0,72}|\f)$/);
    }),
    { seed: 1 },
  );
});
