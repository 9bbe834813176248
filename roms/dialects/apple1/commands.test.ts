import fc from "fast-check";
import { expect, test } from "vitest";
import { apple1 } from "../../../src/machines/apple1/apple1.ts";
import { atBasic } from "../../../src/testing/apple1.ts";
import { runListing } from "../../../src/testing/basic.ts";

const PROGRAM = ["10 PRINT 1", "20 PRINT 2", "30 END"];
const listed = (...lines: string[]): string => `${lines.join("\n")}\n\n>`;

test("LIST spaces a line out, and takes a range", () => {
  const { enter } = atBasic(...PROGRAM, '5 FORI=1TOLEN(A$):IFNOTAORBTHENPRINT:REM: "A  B');
  expect(enter("LIST 5").replaceAll("\n", "")).toBe('5 FOR I=1 TO LEN(A$): IF NOT A OR B THEN PRINT: REM: "A  B>');
  expect(enter("LIST 6,25")).toBe(listed("10 PRINT 1", "20 PRINT 2"));
});

test("lines are replaced and deleted, but not by a bad one", () => {
  const { enter } = atBasic(...PROGRAM, "40 END", "50 END", "10 PRINT 3", "10 PRINT (", "20", "DEL 35,99");
  expect(enter("LIST")).toBe(listed("10 PRINT 3", "30 END"));
  expect(enter("SCR", "LIST")).toBe("\n>");
  expect(enter("RUN")).toBe("*** END ERR\n>");
});

test("RUN and CLR forget the variables, and GOTO keeps them", () => {
  const { enter } = atBasic("10 A=A+1", "20 PRINT A: END");
  expect([enter("RUN"), enter("GOTO 10"), enter("RUN 20"), enter("A=5: CLR: PRINT A")]).toEqual(
    ["1", "2", "0", "0"].map((row) => listed(row)),
  );
});

test("a typed line may loop, and its error has no line", () => {
  expect(atBasic().enter("FOR I=1 TO 0 STEP -1: PRINT 1/I: NEXT I")).toBe("1\n*** >32767 ERR\n>");
});

test("AUTO offers numbers until Ctrl-D", () => {
  const { enter } = atBasic();
  expect([enter("AUTO 100,5"), enter("A=1"), enter(""), enter("A=(")]).toEqual([
    "\n>100 ",
    ">105 ",
    ">105 ",
    "*** SYNTAX ERR\n>105 ",
  ]);
  expect(enter("END", "\x04LIST")).toBe(listed("100 A=1", "105 END"));
  expect(enter("AUTO 7", "END")).toBe(">17 ");
});

test("a pasted line ends AUTO, and takes no number from it", () => {
  const { enter, session, settle } = atBasic("AUTO 10", "PRINT 6*7");
  session.load(["30 END", "RUN"].map((text) => ({ text, fileLine: 0 })));
  expect(settle()).toContain("\n42\n");
  expect(enter("LIST")).toBe(listed("10 PRINT 6*7", "30 END"));
});

test("HIMEM and LOMEM keep the program, or refuse", () => {
  const { enter } = atBasic(...PROGRAM);
  for (const limit of ["LOMEM=768", "HIMEM=-16384", "LOMEM=20000"]) expect(enter(limit, "RUN")).toBe(listed("1", "2"));
  expect(enter("PRINT LOMEM,PEEK(76)+PEEK(77)")).toBe(listed("20000   192"));
  expect([enter("HIMEM=20010"), enter("HIMEM=-1"), enter("LOMEM=5")]).toEqual(
    ["MEM FULL", "RANGE", "RANGE"].map((name) => `*** ${name} ERR\n>`),
  );
  expect(enter("LIST")).toBe(listed(...PROGRAM));
});

test("2 KB fill up when typed, but a listing is given room", () => {
  const lines = Array.from({ length: 400 }, (_, index) => `${index} A=A+1:GOSUB 999`);
  expect(atBasic().enter(...lines)).toBe("*** MEM FULL ERR\n>");
  const listing = [...lines, "998 PRINT A: END", "999 RETURN"].join("\n");
  expect(runListing(listing, { machine: apple1 })).toMatchObject({ transcript: "400\n\n", refusals: [] });
});

test("a program whose code overflows the cache keeps its loops and calls", () => {
  const body = Array.from({ length: 600 }, (_, index) => `${100 + index} A=A+B(1)*B(1)+B(1)*B(1)-B(1)`);
  const listing = ["1 B=1: FOR I=1 TO 2: GOSUB 100: NEXT I: PRINT A: END", ...body, "999 RETURN"].join("\n");
  expect(runListing(listing, { machine: apple1 }).transcript).toBe("1200\n\n");
});

test("a key stops a run and starts the next line, but one typed ahead does not", () => {
  const { session, settle } = atBasic("10 FOR I=1 TO 999: NEXT I: INPUT A", "20 GOTO 20");
  session.type("RUN\n5\n");
  expect(session.runUntilWaiting(1_000_000)).toBe("budget");
  session.type("X");
  expect(settle()).toBe("RUN\n?5\nSTOPPED AT 20\n>X");
  expect(session.ending).toEqual({ reason: "broken", line: 20, message: "STOPPED AT 20" });
});

test("Break stops a LIST", () => {
  const { session, settle } = atBasic(...Array.from({ length: 100 }, (_, line) => `${line} REM------`));
  session.type("LIST\n");
  expect(session.runUntilWaiting(20_000)).toBe("budget");
  session.pressBreak();
  expect(settle()).not.toContain("99 REM");
});

test("Break stops an INPUT", () => {
  const { session, settle } = atBasic("10 INPUT A", "RUN");
  session.pressBreak();
  expect(settle()).toBe("\nSTOPPED AT 10\n>");
});

test("an error's message is whole, even where the screen's edge cuts it", () => {
  const { ending } = runListing('10 TAB 35: PRINT "***";A(2)', { machine: apple1 });
  expect(ending).toEqual({ reason: "error", line: 10, message: "*** RANGE ERR, STOPPED AT 10" });
});

test("any line is refused, or lists as text that is stored the same", () => {
  const pieces = `PRINT IF THEN FOR TO STEP NEXT GOTO DIM INPUT REM NOT OR MOD LEN( RND( A T O1 A$ 1 20 "X:" ( ) = # < - , ; :`;
  const starts = fc.constantFrom("", "PRINT", "A=", "IF T", "A$=", "PRINT A$(");
  const lines = fc.tuple(starts, fc.array(fc.constantFrom(...pieces.split(" ")), { minLength: 1, maxLength: 4 }));
  const { enter } = atBasic();
  const listing = (): string => enter("LIST").replace(/\n|>$/g, "");
  let stored = 0;
  fc.assert(
    fc.property(lines, (parts) => {
      const answer = enter("SCR", `10 Z=0:${parts.flat().join("")}`);
      const text = listing();
      if (answer !== ">") {
        expect([answer, text]).toEqual([expect.stringMatching(/^\*\*\* (SYNTAX|>32767) ERR\n>$/), ""]);
        return;
      }
      stored++;
      expect(text.replaceAll(" ", "")).toBe(`10Z=0:${parts.flat().join("")}`.replaceAll(" ", ""));
      expect([enter(text), listing()]).toEqual([">", text]);
    }),
    { seed: 1, numRuns: 1000 },
  );
  expect(stored).toBeGreaterThan(30);
});

test.each(["LIST -1", "DEL 1,-1", "AUTO 10,0", "AUTO -1"])("%s is refused", (command) => {
  expect(atBasic().enter(command)).toMatch(/^\*\*\* (RANGE|SYNTAX) ERR\n>$/);
});

test("LOMEM moves a long program up and down whole, and refuses to push it past HIMEM", () => {
  const lines = Array.from({ length: 100 }, (_, index) => `${index} A=A+${index}`);
  const { enter } = atBasic(...lines, "100 PRINT A: END");
  for (const limit of ["LOMEM=2100", "LOMEM=1900"]) expect(enter(limit, "RUN")).toBe(listed("4950"));
  expect(enter("LOMEM=4000")).toBe("*** MEM FULL ERR\n>");
});

test("a variable that does not fit is an error", () => {
  const names = [..."BCDEFGHIJKLMNOPQRSTUVWXYZ"].map((name, index) => `${index + 1} ${name}=1:${name}1=1`);
  expect(atBasic(...names, "HIMEM=2450").enter("RUN")).toMatch(/^\*\*\* MEM FULL ERR\nSTOPPED AT/);
});
