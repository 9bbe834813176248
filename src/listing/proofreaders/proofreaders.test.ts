import { expect, test } from "vitest";
import { PROOFREADERS, proofreaderOf } from "./index.ts";
import { takeCodeTable } from "./table.ts";

const codesOf = (text: string): string[] => PROOFREADERS.map(({ codeOf }) => codeOf({ text }));

// Worked out from the rules. For `5 A`: the bytes are 53 and 65, and the stored line is 65 and 0.
// 1983: 53 + 65. 1986: 5 + 53 + 2 × 65 = $BC. Ahoy! 1: 65 × 4 = $04. 2: ((65 + 1) ^ 1) ^ 2 = $41.
// 3: 5, then 5 ^ 1 = 4, (4 + 65) ^ 2 = 71, and 71 ^ 3 = $44.
test("each proofreader follows its rule", () => {
  expect(codesOf("5 A")).toEqual(["118", "QP", "AE", "EB", "EE"]);
});

test("Ahoy! sees a keyword as its token, and COMPUTE! as its letters", () => {
  const [long, short] = [codesOf("5 PRINT 1"), codesOf("5 ? 1")];
  expect(long.map((code, index) => code === short[index])).toEqual([false, false, true, true, true]);
});

test("no proofreader counts a space outside quotes, and the later ones count one inside", () => {
  expect(codesOf('7 P = 1 : A$ = "X"')).toEqual(codesOf('7 P=1:A$="X"'));
  const [spaced, bare] = [codesOf('7 A$="X Y"'), codesOf('7 A$="XY"')];
  expect(spaced.map((code, index) => code === bare[index])).toEqual([true, false, true, false, false]);
});

test("a named key counts as its code", () => {
  expect(codesOf('1"{2 DOWN}')[0]).toBe(String(49 + 34 + 17 + 17));
  expect(codesOf('1 ?"[3"[DOWN]"]"')).toEqual(codesOf('1 ?"{down}{down}{down}"'));
});

test.each(PROOFREADERS)("$name is recognised from its codes, though one is wrong", (proofreader) => {
  const lines = ["10 FOR N=3 TO 9", '20 PRINT "ROW";N', "30 NEXT N", "40 END"].map((text, index) => ({
    text,
    checksum: proofreader.codeOf({ text: index === 1 ? `${text};` : text }),
  }));
  expect(proofreaderOf(lines)).toBe(proofreader);
});

test("a listing without codes has no proofreader", () => {
  expect(proofreaderOf([{ text: "10 END" }])).toBeUndefined();
});

test("a table of codes goes to its lines, and a single row like it is left alone", () => {
  const rows = ["10 A=1", "20 END", "10 AB", "20 CD"].map((text, index) => ({ fileLine: index + 1, text }));
  expect(takeCodeTable(rows).map(({ text, checksum }) => `${text} ${checksum}`)).toEqual(["10 A=1 AB", "20 END CD"]);
  expect(takeCodeTable(rows.slice(0, 3))).toHaveLength(3);
});
