import fc from "fast-check";
import { expect, test } from "vitest";
import { DIALECTS, dialectOf, parseLine } from "./index.ts";

const parse = (machine: string, text: string) => parseLine(text, dialectOf(machine));

test.each([
  ["teletype", "10 FORI=ATOBSTEPC", "10 FOR I = A TO B STEP C"],
  ["teletype", "10 SCORE=1", "10 SC OR E = 1"],
  ["teletype", "1 0 a b $=chr$(6 5):?1e 3", "10 AB$ = CHR$ ( 65 ) : PRINT 1E3"],
  ["teletype", "10 IFA= <1THENB=1ELSE20", "10 IF A <= 1 THEN B = 1 ELSE 20"],
  ["teletype", '10 DATA TO,":":REM A:B', '10 DATA TO,":" : REM A:B'],
  ["c64", "10 pO1,pE(~):goS20", "10 POKE 1 , PEEK ( π ) : GOSUB 20"],
  ["c64", "10 A=2{$5e}B:PRINT#1", "10 A = 2 ^ B : PRINT# 1"],
  ["apple1", "10 IFTORBTHENGO TO 4 0", "10 IF T OR B THEN GOTO 40"],
  ["spectrum", "10 LET high score=total: GO SUB INT RND", "10 LET HIGHSCORE = TOTAL : GOSUB INT RND"],
  ["spectrum", "10 LET len=LENa$+rnd1+my total+line", "10 LET LEN = LEN A$ + RND1 + MYTOTAL + LINE"],
  ["zx81", '10 PRINT AT 1,2**3;"A""B"', '10 PRINT AT 1 , 2 ** 3 ; "A""B"'],
])("%s reads %s as %s", (machine, text, tokens) => {
  expect(Array.from(parse(machine, text).tokens, (token) => token.text).join(" ")).toBe(tokens);
});

test.each([
  ["teletype", 'PRINT "A"X"B"Y$,,TAB(3)SPC(1)"OPEN'],
  ["teletype", "A=1+NOT 2+3--2^-1:B=A<=>.:C=5E"],
  ["teletype", "ON X GOSUB 1,,3:GOTO 5 ANYTHING:IF A GOTO 7"],
  ["teletype", "DEF FNA(X)=RND*X:CLS:RANDOMIZE:CLS=FNA(1):CLEAR 50"],
  ["c64", 'OPEN 1,8,2,"F":GET#1,A$:INPUT#1,B:PRINT#1:SYS 49152,X,Y'],
  ["vic20", 'PRINT"[3"[DOWN]"]{clr}";'],
  ["apple1", 'IF A$(1,2)#"X" THEN 5:TAB 3:PRINT A MOD 2;'],
  ["spectrum", 'INPUT "AGE ";(n);a,LINE b$: PRINT INK 2;a$(2,3 TO )\'"AB"(1);FN f$(1,"x")'],
  ["spectrum", 'DEF FNa(x,y$)=ABS -x-LEN y$: LET z$="no" AND x: DRAW OVER 1;1,2,PI'],
  ["zx81", "IF INKEY $<>A$( TO 2) THEN GOTO 10*N"],
])("%s takes %s", (machine, text) => {
  expect(parse(machine, `10 ${text}`).faults).toEqual([]);
});

test.each([
  ["teletype", "A=(1+2▶", "syntax"],
  ["teletype", "A=1▶)", "syntax"],
  ["teletype", "IF A ▶PRINT", "syntax"],
  ["teletype", 'INPUT "A"▶,B', "syntax"],
  ["teletype", "FOR ▶I%=1 TO 2", "syntax"],
  ["teletype", "A=B▶==C", "syntax"],
  ["teletype", "A=▶π", "syntax"],
  ["teletype", "A$=▶1", "type"],
  ["teletype", 'A=▶1+"2"', "type"],
  ["c64", "IF A THEN STOP ▶ELSE B=2", "syntax"],
  ["c64", "▶TIME=0", "syntax"],
  ["apple1", "A=-▶-1", "syntax"],
  ["apple1", "PRINT A,▶", "syntax"],
  ["apple1", "A=▶32768", "syntax"],
  ["apple1", "NEXT▶", "syntax"],
  ["spectrum", "▶A=1", "syntax"],
  ["spectrum", "IF a THEN ▶20", "syntax"],
  ["spectrum", 'LET ▶name$="X"', "syntax"],
  ["zx81", "CLS▶:STOP", "syntax"],
  ["zx81", "▶:STOP", "syntax"],
  ["zx81", "PRINT ▶.", "syntax"],
  ["c64", "PRINT ▶{down}A", "syntax"],
])("%s finds the fault in %s", (machine, marked, kind) => {
  const text = `10 ${marked}`;
  expect(parse(machine, text.replace("▶", "")).faults[0]).toMatchObject({ kind, from: text.indexOf("▶") });
});

test("a fault costs only its own statement", () => {
  const { statements, faults } = parse("teletype", "10 A=:IF ( THEN B=1:GOTO 30");
  expect(faults).toHaveLength(2);
  expect(statements.at(-1)).toMatchObject({ keyword: "GOTO", isConditional: true, jumps: [{ line: 30 }] });
});

test.each(DIALECTS)("on $machine any text parses, into tokens in order and faults within it", (dialect) => {
  const piece = fc.oneof(
    fc.constantFrom(...dialect.lexicon.keywords, ...'AB$1."(),;:=<+- {}'),
    fc.string({ unit: "binary" }),
  );
  const property = fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
    const text = pieces.join("");
    const { tokens, faults } = parseLine(text, dialect);
    const edges = tokens.flatMap(({ from, to }) => [from, to]);
    expect(edges).toEqual(edges.toSorted((a, b) => a - b));
    for (const { from, to } of [...tokens, ...faults]) expect(from >= 0 && from <= to && to <= text.length).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("endless nesting is a fault, and no crash", () => {
  expect(parse("teletype", `10 A=${"(".repeat(100_000)}`).faults[0]?.message).toMatch(/nested too deeply/);
});
