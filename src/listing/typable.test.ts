import { expect, test } from "vitest";
import { ascii } from "../machines/ascii.ts";
import { typable } from "./typable.ts";

test.each([
  ["PRINT “A”;„B“;”C″", 'PRINT "A";"B";"C"'],
  ['PRINT "HALF”', 'PRINT "HALF"'],
  ['PRINT "SAY “HI”"', `PRINT "SAY 'HI'"`],
  ['PRINT "A";“B”;"C"', 'PRINT "A";"B";"C"'],
  ["A=1−2–3—4", "A=1-2-3-4"],
  ["A=6×7÷2↑3", "A=6*7/2^3"],
  ["IF A≤B OR A≥C OR A≠D", "IF A<=B OR A>=C OR A<>D"],
  ["GO\u200bTO\u00a0\t\u20031", "GOTO   1"],
  ["１０　ＥＮＤ", "10 END"],
  ["\x1b[1;34m10\x1b[0m END", "10 END"],
  ["REM ﬁrst…", "REM first..."],
])("%j is typed as %s, without complaint", (line, text) => {
  expect(typable(line, ascii)).toEqual({ text, complaint: undefined });
});

test.each([
  ["CAFÉ", "CAFE", "É (U+00C9), typed as E"],
  ["CAFE\u0301", "CAFE", "É (U+00C9), typed as E"],
  ["X²+6·7", "X?+6?7", "² (U+00B2), typed as ?; · (U+00B7), typed as ?"],
  ["🙂🙂", "??", "🙂 (U+1F642), typed as ?"],
  ["DING\x07", "DING", "U+0007, left out"],
  ["AB\b\x7f", "AB", "U+0008, left out; U+007F, left out"],
])("%j is typed as %s, with a complaint", (line, text, losses) => {
  expect(typable(line, ascii)).toEqual({ text, complaint: `the machine has no key for ${losses}` });
});

test("a complaint names only the first few characters", () => {
  expect(typable("αβγδεζη", ascii).complaint).toMatch(/δ \(U\+03B4\), typed as \?; 3 more$/);
});

test("a machine that has a character keeps it", () => {
  const withArrow = { keyFor: (character) => (character === "↑" ? 94 : ascii.keyFor(character)) };
  expect(typable("2↑3", withArrow).text).toBe("2↑3");
});
