import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_MACHINE } from "../session/index.ts";
import { forTerminal, withoutSequences } from "./terminal-text.ts";

const shown = (codes) => forTerminal(Buffer.from(codes, "latin1"), DEFAULT_MACHINE);

test.each([
  ["a new line, the bell and a rubout pass", "A\r\n\x07B\b \b", "A\r\n\x07B\b \b"],
  ["a line feed alone keeps its column", "A\nB", "A\x1bDB"],
  ["a form feed clears the screen", "\fA", "\x1b[H\x1b[2JA"],
  ["an escape sequence is only text", "\x1b[2J\x9b2J", "[2J2J"],
])("%s", (_, codes, text) => {
  expect(shown(codes)).toBe(text);
});

test("no printing makes an escape sequence of its own", () => {
  const property = fc.property(fc.uint8Array({ maxLength: 200, size: "max" }), (codes) => {
    const ours = ["\x1bD", "\x1b[H\x1b[2J", "\x07", "\b", "\r", "\n"];
    expect(ours.reduce((text, movement) => text.replaceAll(movement, ""), shown(codes))).toMatch(/^[ -~]*$/);
  });
  fc.assert(property, { seed: 1 });
});

test("arrows and function keys type nothing, but Escape is a key", () => {
  expect(withoutSequences("A\x1b[A\x1b[1;5C\x1bOP\x1b[15~\x1b[[AB\x1b")).toBe("AB\x1b");
});
