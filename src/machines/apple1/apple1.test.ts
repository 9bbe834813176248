import { expect, test } from "vitest";
import { atBasic, runBasic, runDump } from "../../testing/apple1.ts";
import { CLOCK } from "./chipset.ts";

const ECHO_KEYS = "300: AD 11 D0 10 FB AD 10 D0 8D 12 D0 4C 00 03\n300R";

test("the screen scrolls, and a full row moves the cursor at once", () => {
  const { session } = atBasic('FOR I=1 TO 30: PRINT I: NEXT I: TAB 40: PRINT "X";');
  const rows = session.screen?.text() ?? [];
  expect(rows.map((row) => row.length)).toEqual(Array(24).fill(40));
  expect([rows[0], ...rows.slice(-4)].map((row) => row?.trim())).toEqual(["10", "30", "X", "", ">"]);
  expect(session.screen?.cursor?.()).toEqual({ row: 23, column: 1 });
});

test("a snapshot keeps the screen", () => {
  const { session, enter } = atBasic("PRINT 1");
  const [snapshot, text] = [structuredClone(session.snapshot()), session.screen?.text()];
  enter("PRINT 2");
  session.restore(snapshot);
  expect(session.screen?.text()).toEqual(text);
});

test("each wait of machine code takes one key, and Return follows each answer", () => {
  expect(runDump(ECHO_KEYS, "ab", "", "C")).toMatchObject({ transcript: "AB\n\nC\n", end: "input" });
});

test("a program that prints between its looks is not waiting", () => {
  expect(runBasic("FOR I=1 TO 40: A=PEEK(-12271): POKE -12270,0: NEXT I: PRINT A")).toBe("0\n");
});

function cyclesAtPeriodSpeed(...lines: string[]): number {
  const { session, enter } = atBasic();
  session.paced = true;
  enter(...lines);
  return session.commandCycles;
}

test("at period speed the display takes 60 characters a second, from machine code too", () => {
  expect(cyclesAtPeriodSpeed(`PRINT "${"X".repeat(118)}"`) / CLOCK).toBeCloseTo(2, 1);
  const loop = "300: A2 78 2C 12 D0 30 FB 8D 12 D0 CA D0 F5 60";
  expect(cyclesAtPeriodSpeed("CALL -225", loop, "300R") / CLOCK).toBeCloseTo(2, 1);
});

test("at period speed an empty FOR step takes about 1,230 cycles", () => {
  expect(cyclesAtPeriodSpeed("FOR I=1 TO 10000: NEXT I") / 10_000).toBeCloseTo(1230, -1);
});

test("a paste is not held to the display's pace", () => {
  const { session, settle } = atBasic();
  session.paced = true;
  const before = session.cycles;
  session.type("10 REM A LINE OF SOME LENGTH\n".repeat(20));
  settle();
  expect(session.cycles - before).toBeLessThan(CLOCK);
});
