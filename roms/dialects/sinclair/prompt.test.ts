import { describe, expect, test } from "vitest";
import { openProgram } from "../../../src/listing/index.ts";
import { MACHINES } from "../../../src/machines/catalogue.ts";
import { EDITING } from "../../../src/machines/sinclair/characters.ts";
import { codes, finish, run, spectrum, start, switchOn, zx81 } from "../../../src/testing/sinclair.ts";

describe.each([zx81, spectrum])("on the $title", (machine) => {
  test("each line entered is listed, with a marker that the arrows move", () => {
    const { type } = switchOn(machine);
    expect(type("20 if a<=2 then print int a\n10 rem Hi\n")).toBe("  10>REM Hi|  20 IF a<=2 THEN PRINT INT a|L");
    expect(type(EDITING.down)).toBe("  10 REM Hi|  20>IF a<=2 THEN PRINT INT a|L");
    expect(type("20\n")).toBe("  10 REM Hi|L");
  });

  test("the listing follows the marker through a long program", () => {
    const { type } = switchOn(machine);
    const lines = Array.from({ length: 60 }, (_, index) => `${index + 1} REM ${"X".repeat(40)}\n`);
    expect(type(lines.join(""))).toContain("  60>REM");
    expect(type("30 STOP\n")).toContain("  30>STOP");
  });

  test("a line is brought down by the Edit key or by EDIT, and changed in place", () => {
    const { type } = switchOn(machine);
    type('10 PRINT "A""B"\n20 STOP\n');
    expect(type(`${EDITING.up}${EDITING.edit}${EDITING.left}\bC`)).toMatch(/\|10 PRINT "A""CL"$/);
    expect(type("\nEDIT 20\n")).toBe('  10 PRINT "A""C"|  20>STOP|20 STOP L');
  });

  test("the cursor goes to either end of a line longer than the screen", () => {
    const { type } = switchOn(machine);
    const terms = "+1".repeat(600);
    const [toStart, toEnd] = [EDITING.left.repeat(1300), EDITING.right.repeat(1300)];
    expect(type(`RINT 0${terms}+9`)).toMatch(/9\|?L$/);
    expect(type(`\b\b${toStart}\bP`)).toContain("RINT 0+1+1");
    expect(type(`${toEnd}${"\b".repeat(400)}+50\n`)).toMatch(/^450\|0/);
  });

  test("Return on an empty line lists the program, and CONT with nothing to go on with does nothing", () => {
    const { type } = switchOn(machine);
    expect(type("CONT\n")).toMatch(/^0/);
    expect(type("10 REM\nCLS\n\n")).toBe("  10>REM|L");
  });

  test("a line with no number is checked too, and may be too long", () => {
    const { type } = switchOn(machine);
    expect(type("PRINT 1+\n")).toMatch(/^PRINT 1\+[S?]$/);
    expect(type("1\n")).toMatch(/^2\|0/);
    expect(type(`REM ${"X".repeat(4200)}\n`)).toMatch(/(^|\|)G/);
  });

  test("Break stops a LIST", () => {
    const { session, type } = switchOn(machine);
    session.load(
      Array.from({ length: 99 }, (_, index) => ({ text: `${index + 1} REM ${"X".repeat(99)}`, fileLine: 1 })),
    );
    type("");
    session.type("LLIST\n");
    expect(session.runUntilWaiting(300_000)).toBe("budget");
    session.pressBreak();
    type("");
    expect(session.ending).toMatchObject({ reason: "broken" });
  });

  test("a refused line waits to be put right, but one from a listing gives way", () => {
    const { session, type } = switchOn(machine);
    expect(type("10 PRINT 1+*2\n")).toMatch(/^10 PRINT 1\+[S?]\*2$/);
    expect(type("3\n")).toBe("  10>PRINT 1+3*2|L");
    session.load([{ text: "10000 STOP", fileLine: 7 }]);
    type("");
    expect(session.takeRefusals()).toEqual([
      { fileLine: 7, message: "Lines are numbered from 1 to 9999, at 10000 STOP" },
    ]);
    expect(type("RUN\n")).toMatch(/^7\|0/);
  });

  test("variables, loops and calls outlive an edit, so that a run can be mended and continued", () => {
    const { type } = switchOn(machine);
    type("10 DIM A(2)\n20 LET WORD=4\n30 FOR I=1 TO 2\n40 GOSUB 70\n50 NEXT I\n60 STOP\n70 PRINT Q\n80 RETURN\nRUN\n");
    expect(type("5 REM LONGER\n70 PRINT WORD+I+A(I);\nCONT\n")).toMatch(/^56\|9/);
  });

  test("Break stops a loop, a pause and a question", () => {
    for (const statement of ["GOTO 10", "PAUSE 30000", "INPUT A"]) {
      const { session, type } = switchOn(machine);
      type(`10 ${statement}\nRUN\n`);
      session.pressBreak();
      type("");
      expect(session.ending).toMatchObject({ reason: "broken", line: 10 });
    }
  });

  test("a line beyond the limits is refused in words, and the program stays", () => {
    const huge = Array.from({ length: 14 }, () => `REM ${"X".repeat(4000)}`).join("|");
    expect(run(machine, `REM ${"X".repeat(4096)}`)).toContain("A line may have 4096 characters");
    expect(run(machine, `PRINT ${"(".repeat(200)}1${")".repeat(200)}`)).toContain("Too many brackets");
    expect(run(machine, "PRINT 1E99")).toContain("Number too big");
    expect(run(machine, huge)).toContain("No room for line");
  });

  test("USR says why it cannot run", () => {
    expect(finish(start(machine, "RAND USR 16514").session)).toContain("Z80");
  });

  test("LLIST writes a listing that reads back as the same codes", () => {
    const text = `10 PRINT "▚£\\${codes(9, 128, 150, 200)}"`;
    const { session, type } = switchOn(machine);
    session.load([{ text, fileLine: 1 }]);
    type("");
    session.takeOutput();
    type("LLIST\n");
    const [, listed = ""] = session.takeTranscript().split("\n");
    const opened = openProgram(listed, { machines: MACHINES, fallback: machine, machine });
    const keys = Array.from(text, (character) => machine.characters.keyFor(character));
    expect(opened).toMatchObject({ lines: [{ keys }] });
  });

  test("a script goes past a full screen without using an answer", () => {
    const { session } = start(machine, "FOR I=1 TO 50|PRINT I|NEXT I|INPUT A|PRINT A");
    const counted = Array.from({ length: 50 }, (_, index) => `${index + 1}\n`).join("");
    expect(finish(session, "7")).toBe(`${counted}7\n7\n`);
  });
});

const COUNTING = "10 FOR I=1 TO 50\n20 PRINT I\n30 NEXT I\nRUN\n";

test("the Spectrum asks before each screenful, and N says no", () => {
  const { session, type } = switchOn(spectrum);
  expect(type(COUNTING)).toMatch(/^1\|.*\|22\|scroll\?$/);
  expect(session.phase).toBe("full");
  expect(type("y")).toMatch(/^23\|.*\|44\|scroll\?$/);
  expect(type("n")).toMatch(/\|D BREAK - CONT repeats, 20:1$/);
});

test("the ZX81 stops at a full screen, and any command but CONT ends the run", () => {
  const { session, type } = switchOn(zx81);
  expect(type(COUNTING)).toMatch(/\|22\|5\/20$/);
  expect(type("CONT\n")).toMatch(/^23\|.*\|44\|5\/20$/);
  type("40 REM\n");
  expect(session.ending).toEqual({ reason: "error", line: 20, message: "5/20" });
  expect(session.phase).toBe("prompt");
});

test("a ZX81 line that cannot fit even a clear screen is an error", () => {
  expect(run(zx81, 'PRINT 1|PRINT AT 21,0;"A",,"B"')).toMatch(/A 5\/20$/);
});

test("the Spectrum's report counts the statement", () => {
  expect(switchOn(spectrum).type('10 PRINT "a:b": IF 1 THEN PRINT 1/0\nRUN\n')).toBe("a:b|6 Number too big, 10:3");
});
