import fc from "fast-check";
import { expect, test } from "vitest";
import { byNumber, changesBetween, withChanges } from "./rows.ts";

const row = fc.oneof(
  fc.tuple(fc.nat(20), fc.constantFrom("", " END", " PRINT")).map(([number, text]) => `${number}${text}`),
  fc.constantFrom("", "a note"),
);

test("a later row replaces a line, and a bare number takes it out", () => {
  expect([...byNumber(["10 A", "20 B", "note", "10 C", "20 "])]).toEqual([[10, "10 C"]]);
});

test("a new line goes in order, and ahead of the rows that are not lines yet", () => {
  const changes = new Map([
    [30, "30 C"],
    [5, "5 A"],
    [20, undefined],
  ]);
  expect(withChanges(["10 B", "20 X", "PRINT", ""], changes)).toEqual(["5 A", "10 B", "30 C", "PRINT", ""]);
});

test("changes make any rows into any program, and leave the unnumbered ones", () => {
  const unnumbered = (rows) => rows.filter((each) => !/^\d/.test(each));
  fc.assert(
    fc.property(fc.array(row), fc.array(row), (rows, wanted) => {
      const changed = withChanges(rows, changesBetween(byNumber(rows), byNumber(wanted)));
      expect(byNumber(changed)).toEqual(byNumber(wanted));
      expect(unnumbered(changed)).toEqual(unnumbered(rows));
    }),
    { seed: 1 },
  );
});
