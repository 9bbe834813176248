import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { findingsIn, fixed, spotOf } from "../../testing/findings.ts";
import { DIALECTS } from "../dialects/index.ts";
import { checkListing, explainStop, PROOFREADERS, renumber } from "./index.ts";

/** In these tables a bar ends a line. */
const listing = (lines: string): string => lines.replaceAll("|", "\n");

test.each([
  ["teletype", "10 END|20 A=*2", "error syntax", "*"],
  ["teletype", "10 A$=5|20 PRINT A$", "error type", "5"],
  ["c64", "10 gocont", "error syntax", "cont"],
  ["teletype", "10 END:A=", "warning syntax", ""],
  ["teletype", "10 GOTO 25|30 END", "error missing-line", "25"],
  ["teletype", "10 INPUT N|20 GOTO N", "error missing-line", "N"],
  ["teletype", "10 INPUT N:ON N GOSUB 20,30|20 END", "error missing-line", "30"],
  ["spectrum", "10 GO TO 15|20 STOP", "warning missing-line", "15"],
  ["teletype", "10 END|10 STOP", "warning duplicate-line", "10"],
  ["teletype", "64000 END", "error line-number", "64000"],
  ["zx81", "0 STOP", "error line-number", "0"],
  ["teletype", "10 FOR I=1 TO 2|20 NEXT J", "error next-without-for", "J"],
  ["teletype", "10 NEXT I|20 FOR I=1 TO 2:NEXT", "warning next-without-for", "I"],
  ["teletype", "10 READ A", "error too-little-data", "READ A"],
  ["teletype", "10 FOR I=1 TO 2:FOR J=1 TO 2:READ A:NEXT J,I|20 DATA 1,2,3", "warning too-little-data", "READ A"],
  ["teletype", "10 READ A,B|20 DATA 1,TWO", "warning data-item", "TWO"],
  ["teletype", '10 READ A$,B$|20 DATA "A",B"', "warning slip", 'B"'],
  ["teletype", "10 PRINT SCORE", "warning hidden-keyword", "SCORE"],
  ["teletype", "10 REMAINDER=5", "warning hidden-keyword", "REMAINDER"],
  ["teletype", "10 SPEED=1:SPACE=2:PRINT SPEED", "warning same-name", "SPACE"],
  ["teletype", "10 WHILE 1", "error foreign-keyword", "WHILE"],
  ["c64", "10 PRINT INKEY$", "warning foreign-keyword", "INKEY$"],
  ["c64", "10 IF TI THEN STOP ELSE END", "error foreign-keyword", "ELSE"],
  ["apple1", "10 PRINT CHR$(7)", "error foreign-keyword", "CHR$"],
  ["teletype", "10 PRINT Q", "warning unset-variable", "Q"],
  ["teletype", "10 PRINT FNA(1)", "error unset-variable", "A"],
  ["zx81", "10 LET FP=INT(RND*40)", "warning unused-variable", "FP"],
  ["zx81", "10 INPUT L|20 IF L/L<10 THEN STOP", "warning logic", "L/L<10"],
  ["teletype", '10 INPUT A$:IF A$<>"Y" OR A$<>"N" THEN 10', "warning logic", 'A$<>"Y" OR A$<>"N"'],
  ["teletype", "10 INPUT A:IF A<1 AND A>9 THEN 10", "warning logic", "A<1 AND A>9"],
  ["teletype", "10 INPUT A:IF A THEN 10:PRINT A", "warning never-runs", "PRINT A"],
  ["teletype", "10 L=2:I=3:PRINT L+I+l", "warning slip", "l"],
  ["teletype", "10 INPUT A,B,C:PRINT (A+B*C", "error slip", ""],
])("on the %s, %s has one %s, at %j", (machine, lines, kind, spot) => {
  const text = listing(lines);
  const findings = findingsIn(text, machine);
  expect(findings.map((each) => [`${each.severity} ${each.rule}`, spotOf(text, each)])).toEqual([[kind, spot]]);
});

test.each([
  ["teletype", "10 PRINT TAB(3O)", "10 PRINT TAB(30)"],
  ["teletype", "10 POKE 9OO,1", "10 POKE 900,1"],
  ["teletype", "10 G0TO 10", "10 GOTO 10"],
  ["teletype", "10 PR1NT 5", "10 PRINT 5"],
  ["teletype", "10 END|20 PRlNT|30 END", "10 END|20 PRINT|30 END"],
  ["teletype", "10 GOTO 1O0|100 END", "10 GOTO 100|100 END"],
  ["teletype", "10 END|2O END|30 END", "10 END|20 END|30 END"],
  ["teletype", "90 END|l00 END|110 END", "90 END|100 END|110 END"],
  ["teletype", '10 AS="X"|20 PRINT A$', '10 A$="X"|20 PRINT A$'],
  ["teletype", "10 B1=2|20 PRINT B1;BI", "10 B1=2|20 PRINT B1;B1"],
  ["teletype", "10 READ A,B|20 DATA 1B,2", "10 READ A,B|20 DATA 18,2"],
  ["teletype", '10 INPUT "N":N|20 PRINT N', '10 INPUT "N";N|20 PRINT N'],
  ["teletype", '10 PRINT "N"::GOTO 10', '10 PRINT "N";:GOTO 10'],
  ["teletype", '10 INPUT "N;N|20 PRINT N', '10 INPUT "N";N|20 PRINT N'],
  ["teletype", '10 N=1|20 PRINT "N IS ;N|30 PRINT N', '10 N=1|20 PRINT "N IS ";N|30 PRINT N'],
  ["teletype", "10 PRINT INT(RND(1*6)+1", "10 PRINT INT(RND(1)*6)+1"],
  ["teletype", "10 FOR I=9 TO 1:NEXT", "10 FOR I=9 TO 1 STEP -1:NEXT"],
  ["teletype", "10 TOTAL=1|20 PRINT TOTAL;TOTAL", "10 TT=1|20 PRINT TT;TT"],
  ["c64", "10 SCORE=1|20 IFSCORE>5THENEND", "10 SC=1|20 IFSC>5THENEND"],
  ["c64", "10 CLEAR", "10 CLR"],
  ["spectrum", "10 END", "10 STOP"],
  ["spectrum", "10 a=1: PRINT a", "10 LET a=1: PRINT a"],
  ["zx81", "10 IF RND THEN 10", "10 IF RND THEN GOTO 10"],
])("on the %s, one fix turns %s into %s", (machine, lines, meant) => {
  const text = listing(lines);
  const [first] = findingsIn(text, machine);
  expect(first && fixed(text, first)).toBe(listing(meant));
  expect(findingsIn(listing(meant), machine)).toEqual([]);
});

test("a fault with no cure, or two equally good ones, has no fix", () => {
  expect(findingsIn("10 gocont", "c64")[0]).not.toHaveProperty("fix");
  expect(findingsIn("10 INPUT A,B,C\n20 PRINT (A+B*C")[0]).not.toHaveProperty("fix");
});

test.each([
  ["teletype", "10 X=RND(-1):Y=RND(Z):INPUT A$:PRINT Y"],
  ["teletype", "10 GOTO 30|20 NEXT I:END|30 FOR I=1 TO 2:GOTO 20"],
  ["teletype", "10 FOR I=1 TO 9:READ A:IF A<0 THEN 30|20 NEXT|30 DATA 1,-1"],
  ["teletype", "10 FOR I=1 TO 9:RESTORE:READ A:NEXT|20 DATA 1"],
  ["teletype", "10 INPUT X,Y:IFXORYTHEN10 ELSE PRINT X"],
  ["teletype", "10 INPUT A:IF A>1 AND A<2 OR RND(1)<RND(1) THEN 10"],
  ["teletype", "10 DEF FNA(X)=X*X:PRINT FNA(2)"],
  ["c64", '10 PRINT TI;ST:TI$="000000"|20 ?"A|30 ?"B|40 ?"C|50 ?"D'],
  ["apple1", "10 INPUT A:IF A THEN GOTO A*10:PRINT A:END"],
])("on the %s, nothing is wrong with %s", (machine, lines) => {
  expect(findingsIn(listing(lines), machine)).toEqual([]);
});

test("lines and programs are measured against the machine", () => {
  const remark = (number: number, length: number): string => `${number} REM${"X".repeat(length)}`;
  const kinds = (text: string, machine: string) =>
    findingsIn(text, machine).map((each) => `${each.severity} ${each.rule} ${each.line}`);
  expect(kinds(remark(10, 249), "teletype")).toEqual([]);
  expect(kinds(remark(10, 250), "teletype")).toEqual(["error long-line 10"]);
  expect([kinds(remark(10, 80), "c64"), kinds(remark(10, 80), "vic20")]).toEqual([["warning long-line 10"], []]);
  // Each takes 70 bytes, so 51 fit in 3581.
  const big = Array.from({ length: 60 }, (_, index) => remark(index + 1, 64)).join("\n");
  expect([kinds(big, "vic20"), kinds(big, "c64")]).toEqual([["error too-big 52"], []]);
  expect(findingsIn(big, "vic20")[0]?.message).toMatch(/takes 4200 bytes.* 3k expansion/);
  expect(kinds("10 DIM A(800)", "vic20")).toEqual(["warning too-big 10"]);
});

test("a printed checksum that does not fit names its line", () => {
  const lines = ["10 A=12", "20 PRINT A", "30 END"];
  const codes = PROOFREADERS.map(({ codeOf }) => lines.map((text) => codeOf({ text })));
  const typed = lines.with(0, "10 A=13");
  for (const text of [
    typed.map((line, index) => `${line} :rem ${codes[0]?.[index]}`),
    typed.map((line, index) => `${codes[1]?.[index]} ${line}`),
    [...typed, ...typed.map((line, index) => `${line.slice(0, 2)} ${codes[3]?.[index]}`)],
  ]) {
    expect(findingsIn(text.join("\n"), "c64")).toMatchObject([{ rule: "checksum", line: 10, fileLine: 1 }]);
  }
});

test.each([
  ["teletype", "\n   10 PRINT “A…”;TAB(3O)", 2, "O"],
  ["c64", '10 PRINT "{clr}":\n   PRINT TAB(3O)', 2, "O"],
  ["c64", '5 END\n10 PRINT "{$0d}";TAB(3O)', 2, "O"],
])("on the %s, the place in %j is the file's", (machine, text, fileLine, spot) => {
  const [finding] = findingsIn(text, machine);
  expect(finding && [finding.fileLine, spotOf(text, finding), fixed(text, finding)]).toEqual([
    fileLine,
    spot,
    text.replace("3O", "30"),
  ]);
});

test.each([
  ["balloon.bas", "teletype"],
  ["hamurabi.bas", "teletype"],
  ["hamurabi-apple1.bas", "apple1"],
])("our own %s gets no findings", (file, machine) => {
  expect(
    findingsIn(readFileSync(new URL(`../../../public/programs/${file}`, import.meta.url), "utf8"), machine),
  ).toEqual([]);
});

test("a program that no machine could hold is not checked", () => {
  const lines = [{ fileLine: 1, text: `1 ${":".repeat(2 ** 21)}` }];
  expect(checkListing({ lines }, { machine: "c64" })).toMatchObject([{ severity: "error", rule: "too-big" }]);
});

test.each(DIALECTS)("on $machine any lines get findings within them, in harmless words", ({ machine, lexicon }) => {
  const piece = fc.oneof(fc.constantFrom(...lexicon.keywords), fc.constantFrom(...'AOl$12"(),;:=/ \x1b{'));
  const text = fc
    .tuple(fc.nat(3), fc.array(piece, { maxLength: 12 }))
    .map(([number, pieces]) => number + pieces.join(""));
  const property = fc.property(
    fc.array(text, { maxLength: 6 }),
    fc.constantFrom("SYNTAX", "2/1", "BAD SUBSCRIPT"),
    (texts, message) => {
      const lines = texts.map((each, index) => ({ fileLine: index + 1, text: each }));
      const stop = explainStop({ lines }, { machine }, { message, line: 1 }) ?? [];
      for (const finding of [checkListing({ lines }, { machine }), stop, renumber(lines, machine).warnings].flat()) {
        expect(finding.column).toBeLessThanOrEqual(finding.endColumn);
        expect(finding.endColumn).toBeLessThanOrEqual((texts[finding.fileLine - 1]?.length ?? -1) + 1);
        expect(finding.message).not.toMatch(/\p{Control}|undefined/u);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 200 });
});
