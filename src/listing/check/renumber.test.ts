import { expect, test } from "vitest";
import { renumber } from "./index.ts";

function renumbered(text: string, machine: string, numbers?: { start?: number; step?: number }) {
  const given = text.split("|").map((line, index) => ({ fileLine: index + 1, text: line }));
  const { lines, warnings } = renumber(given, machine, numbers);
  return [lines.map((line) => line.text).join("|"), ...warnings.map(({ message }) => message)];
}

test.each([
  [
    "teletype",
    '1 ON X GOSUB 2,7:PRINT "GOTO 2"|2 IF X THEN 1 ELSE 7:REM GOTO 1|7 RESTORE 2:RUN 1:GO TO 2:DATA 1',
    '10 ON X GOSUB 20,30:PRINT "GOTO 2"|20 IF X THEN 10 ELSE 30:REM GOTO 1|30 RESTORE 20:RUN 10:GO TO 20:DATA 1',
  ],
  ["c64", '0 ?"{clr}"|5 ifxgO0|3 goS5:goto', '10 ?"{clr}"|30 ifxgO10|20 goS30:goto10'],
  ["spectrum", "1 GO TO 2|3 GO SUB 1: GO TO 9999", "10 GO TO 20|20 GO SUB 10: GO TO 21"],
  ["apple1", "1 IF A THEN 2|note|2 GOTO 1", "10 IF A THEN 20|note|20 GOTO 10"],
])("on the %s, %s becomes %s", (machine, before, after) => {
  expect(renumbered(before, machine)).toEqual([after]);
});

test("it names the jumps that it cannot follow", () => {
  expect(renumbered("1 GOTO N*100|2 GOSUB 5", "apple1", { start: 100, step: 5 })).toEqual([
    "100 GOTO N*100|105 GOSUB 5",
    "in line 1, N*100 is computed, and has to be changed by hand",
    "in line 2, there is no line 5, so this jump is left as it is",
  ]);
});

test.each([{ start: 9995 }, { step: 0 }, { start: 0 }, { step: 1.5 }])("it refuses %j on the ZX81", (numbers) => {
  expect(() => renumbered("1 CLS|2 STOP", "zx81", numbers)).toThrow(/do not fit/);
});
