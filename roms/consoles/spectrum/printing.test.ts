import { expect, test } from "vitest";
import { finish, run, screenOf, spectrum, start, switchOn } from "../../../src/testing/sinclair.ts";

test.each([
  [`PRINT "a"'"b"''"c"`, "a|b||c 0/10"],
  ['PRINT "ab";CHR$ 8;"c"', "ac 0/10"],
  ['PRINT "a";AT 1,0;CHR$ 8;"b"', `a${" ".repeat(30)}b 0/10`],
  ['PRINT "a";CHR$ 23;CHR$ 4;CHR$ 0;"b";CHR$ 6;"c"', `a   b${" ".repeat(11)}c 0/10`],
  ['PRINT "ab";AT 0,1; OVER 1;"bc"', "a c 0/10"],
  ['PRINT INK 7; PAPER 9;"a";ATTR (0,0)', "a7 0/10"],
  ["PLOT 3,4: LET p=10*POINT (3,4)+POINT (4,3): CLS : PRINT p", "10 0/10"],
  ["CIRCLE 9,9,0: LET p=POINT (9,9): CLS : PRINT p", "1 0/10"],
  ["PLOT 9,9: DRAW 20,0,0: LET p=POINT (19,9): CLS : PRINT p", "1 0/10"],
  ["PLOT 9,9: DRAW 20,0,2*PI: LET p=POINT (19,9): CLS : PRINT p", "1 0/10"],
  ["PRINT POINT (0,176)", "B/10"],
  ["PRINT ATTR (0,32)", "B/10"],
  ["DRAW 256,0", "B/10"],
  ["DRAW 1E5,0", "B/10"],
  ['POKE 23675,250: POKE 23676,200: PRINT USR "b"', `${200 * 256 + 250 + 8} 0/10`],
  ["INK 10", "K/10"],
  ["BRIGHT 2", "K/10"],
  ["BORDER 8", "K/10"],
  ['PRINT #2;"a": PRINT #9;"b"', "a O/10"],
  ["PLOT INK 1 2,3", "10: Nonsense in BASIC, at the end of the line"],
])("%s", (program, outcome) => {
  expect(run(spectrum, program)).toBe(outcome);
});

test.each([
  ['PRINT "up": PRINT #1;"low"', /^up\|+low$/],
  ['PRINT #1;AT 0,3;"a";AT 3,0;"b"', /^\|+ {3}a\|\|\|b$/],
])("%s prints in the lower rows, which grow as they must", (statements, screen) => {
  const { session } = start(spectrum, `${statements}: PAUSE 0`);
  session.runUntilWaiting();
  expect(screenOf(session)).toMatch(screen);
});

test("a long answer pushes the upper rows up rather than cover them", () => {
  const { type } = switchOn(spectrum);
  expect(type(`PRINT AT 21,0;"last": INPUT LINE a$\n${"x".repeat(100)}`)).toMatch(/^last\|x{32}\|/);
});

test("OUT sets the border by any even port, and by no odd one", () => {
  const { session } = start(spectrum, "OUT 254,2: OUT 255,4");
  finish(session);
  const { pixels = [], palette = [] } = session.screen?.picture?.() ?? {};
  expect(palette[pixels[0] ?? 0]).toBe(0xd70000);
});

test.each(["BEEP 10,0", "FOR i=1 TO 30: PRINT i: NEXT i"])("Break stops %s", (statements) => {
  const { session } = start(spectrum, statements);
  session.runUntilWaiting(2_000_000);
  session.pressBreak();
  session.runUntilWaiting(2_000_000);
  expect(session.ending).toMatchObject({ reason: "broken", line: 10 });
});
