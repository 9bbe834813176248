import fc from "fast-check";
import { expect, test } from "vitest";
import { LineReader } from "./line-reader.ts";

function linesOf(chunks) {
  const reader = new LineReader(() => chunks.shift() ?? new Uint8Array());
  const lines = [];
  for (let line = reader.next(); line !== undefined; line = reader.next()) lines.push(line);
  return lines;
}

test("the lines do not depend on their ends, or on where the stream is cut", () => {
  const lines = fc.array(fc.string({ unit: fc.constantFrom("A", " ", "é", "🙂") }));
  const property = fc.property(lines, fc.constantFrom("\n", "\r\n", "\r"), fc.nat(6), (sent, end, cut) => {
    const bytes = Buffer.from(sent.map((line) => line + end).join(""));
    const chunks = [];
    for (let at = 0; at < bytes.length; at += cut + 1) chunks.push(bytes.subarray(at, at + cut + 1));
    expect(linesOf(chunks)).toEqual(sent);
  });
  fc.assert(property, { seed: 1 });
});

test.each(["utf8", "utf16le"])("%s with a byte order mark and no final line end", (encoding) => {
  expect(linesOf([Buffer.from("\ufeff1\r\n\r\nYES", encoding)])).toEqual(["1", "", "YES"]);
});

test("a line that ends in CR is given without waiting for an LF", () => {
  let reads = 0;
  const reader = new LineReader(() => Buffer.from(`${++reads}\r`));
  expect([reader.next(), reads]).toEqual(["1", 1]);
});

test("a line without end is refused", () => {
  const reader = new LineReader(() => Buffer.alloc(1000, "A"));
  expect(() => reader.next()).toThrow("line 1 of standard input is over 65536 characters long");
});
