import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { teletype } from "../../../src/machines/teletype.ts";
import { runListing } from "../../../src/testing/basic.ts";
import { MICROSOFT, switchOn } from "../../../src/testing/microsoft.ts";

describe.each(MICROSOFT)("on the $title", (machine) => {
  test("a line with no number runs at once, in either case", () => {
    expect(switchOn(machine).enter('for i=1 to 2:print "HI";i;:next')).toBe("HI 1 HI 2 ");
  });

  test("a string typed at the prompt outlives its line", () => {
    expect(switchOn(machine).enter('A$="KEPT"', 'PRINT "........";A$')).toBe("........KEPT\n");
  });

  test.each([
    ["LIST", [5, 10, 200]],
    ["LIST 10", [10]],
    ["LIST 6-", [10, 200]],
    ["LIST -10", [5, 10]],
    ["LIST 6-199", [10]],
    ["LIST 11", []],
  ])("%s", (command, lines) => {
    const listed = switchOn(machine).enter("200 ?", "5 ?", "10 ?", command);
    expect(listed).toBe(lines.map((line) => `\n${line} PRINT`).join(""));
  });

  test("lines are added, replaced and deleted in any order", () => {
    const edit = fc.tuple(fc.oneof(fc.nat(20), fc.nat(63999)), fc.nat(60));
    fc.assert(
      fc.property(fc.array(edit, { maxLength: 60 }), (edits) => {
        const typed = edits.map(([line, length]) => `${line} ${length % 5 ? `REM${"X".repeat(length)}` : ""}`);
        const program = new Map(edits.map(([line], index) => [line, typed[index]]));
        const kept = [...program].filter(([, text]) => text.includes("REM")).sort(([a], [b]) => a - b);
        expect(switchOn(machine).enter(...typed, "LIST")).toBe(kept.map(([, text]) => `\n${text}`).join(""));
      }),
      { seed: 1, numRuns: 25 },
    );
  });

  test("a refused line leaves the program as it was", () => {
    const { enter } = switchOn(machine);
    expect(enter("1 END", "64000 END")).toBe("\n?SYNTAX ERROR");
    expect(enter("LIST")).toBe("\n1 END");
  });

  test("a line that does not fit is refused, and the program stays", () => {
    const lines = Array.from({ length: 200 }, (_, index) => `${index + 2} REM${"X".repeat(240)}`);
    const { refusals, transcript } = runListing(["1 PRINT 7:END", ...lines].join("\n"), { machine });
    expect([refusals.at(-1).message, transcript]).toEqual([expect.stringContaining("OUT OF MEMORY"), " 7 \n"]);
  });

  test("a pasted line that is too long is refused", () => {
    const { refusals } = runListing(`1 REM${"X".repeat(251)}`, { machine });
    expect(refusals).toMatchObject([{ message: expect.stringContaining("STRING TOO LONG") }]);
  });

  test("Break stops a LIST", () => {
    const { session, enter, settle } = switchOn(machine);
    enter(...Array.from({ length: 200 }, (_, line) => `${line} REM ${"-".repeat(50)}`));
    session.type("LIST\n");
    expect(session.runUntilWaiting(50_000)).toBe("budget");
    session.pressBreak();
    expect(settle()).not.toContain("199 REM");
    expect(session.ending).toMatchObject({ reason: "broken" });
  });

  test("rubbing out takes back characters, across the edge of the paper too", () => {
    const { enter } = switchOn(machine);
    expect(enter("PRINT 12\b3")).toBe(" 13 \n");
    expect(enter(`PRINT 4${"9".repeat(70)}${"\b".repeat(70)}2`)).toBe(" 42 \n");
  });

  test("CONT goes on after STOP, inside a loop and a subroutine, with changed variables", () => {
    const { enter } = switchOn(machine);
    expect(enter("1 FOR I=1 TO 2:GOSUB 2:NEXT:END", "2 STOP:PRINT I;X:RETURN", "RUN")).toBe("\nBREAK IN 2");
    expect(enter("X=7", "CONT")).toBe(" 1  7 \n\nBREAK IN 2");
    expect(enter("CONT")).toBe(" 2  7 \n");
  });

  test.each([[["NEW"]], [["1 STOP", "RUN", "2 END"]], [["1 X=1/0", "RUN"]]])("no CONT after %j", (lines) => {
    expect(switchOn(machine).enter(...lines, "CONT")).toBe("\n?CAN'T CONTINUE ERROR");
  });

  test.each(["INPUT A", "GET A$", "DEF FNA(X)=X"])("%s needs a program", (line) => {
    expect(switchOn(machine).enter(line)).toBe("\n?ILLEGAL DIRECT ERROR");
  });

  test("a loop left open at the prompt is gone by the next line", () => {
    expect(switchOn(machine).enter("FOR I=1 TO 5", "NEXT")).toBe("\n?NEXT WITHOUT FOR ERROR");
  });

  const nestedCalls = Array.from({ length: 14 }, (_, depth) => {
    const [name, inner] = [depth, depth + 1].map((index) => `FN${String.fromCharCode(65 + index)}`);
    return `${depth + 1} DEF ${name}(X)=${depth === 13 ? "1" : Array(9).fill(`${inner}(X)`).join("+")}`;
  });

  test.each([
    [["1 GOTO 1"]],
    [["1 FOR I=0 TO 1 STEP 0:NEXT"]],
    [["1 GOSUB 2:GOTO 1", "2 RETURN"]],
    [["1 ON 1 GOTO 1"]],
    [["1 RUN"]],
    [[`1 ${machine === teletype ? "CLEAR" : "CLR"}:GOTO 1`]],
    [["1 WAIT 900,1"]],
    [["1 INPUT A"]],
    [['1 GET A$:IF A$="" THEN 1']],
    [[...nestedCalls, "20 X=FNA(0)"]],
  ])("Break stops %j, and CONT takes it up again", (lines) => {
    const { session, enter, settle } = switchOn(machine);
    enter(...lines);
    for (const command of ["RUN", "CONT"]) {
      session.type(`${command}\n`);
      session.runUntilWaiting(300_000);
      expect(session.ending).toBeUndefined();
      session.pressBreak();
      expect(settle()).toMatch(/\nBREAK IN \d+\nREADY\.\n$/);
    }
  });

  test("a run that is broken into and continued again and again gives the same result", () => {
    const { session, enter, settle } = switchOn(machine);
    enter("1 DEF FNS(X)=X*X", "2 FOR I=1 TO 300:N=N+1:T=T+FNS(2):GOSUB 4:NEXT", "3 END", '4 A$=A$+"":RETURN');
    session.type("RUN\n");
    for (let budget = 20_000; session.runUntilWaiting(budget) === "budget"; budget += 37) {
      session.pressBreak();
      settle();
      session.type("CONT\n");
    }
    expect(enter("PRINT N;T;X")).toBe(" 300  1200  0 \n");
  });
});

test("the teletype refuses a typed line that is too long, unless it is rubbed out again", () => {
  const { enter } = switchOn(teletype);
  expect(enter(`1 REM${"X".repeat(251)}`)).toBe("\n?STRING TOO LONG ERROR");
  expect(enter(`1 REM${"X".repeat(600)}${"\b".repeat(599)}`, "LIST")).toBe("\n1 REMX");
});
