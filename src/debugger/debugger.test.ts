import { describe, expect, test } from "vitest";
import { MACHINES } from "../machines/catalogue.ts";
import { DEFAULT_MACHINE } from "../session/index.ts";
import { valuesIn, withListing } from "../testing/inside.ts";
import { processorOf } from "./index.ts";

const SUMS = ["10 LET S=0", "20 INPUT A", "30 LET S=S+A", '40 PRINT "SUM ";S', "50 GOTO 20"];

describe.each(MACHINES)("$title", (machine) => {
  test("a breakpoint holds the program before its line, and a step runs one line", () => {
    const { enter, attach } = withListing(machine, SUMS);
    const inside = attach();
    inside.breakpoints = new Set([30]);
    enter("RUN");
    expect([inside.line, inside.halt]).toEqual([20, undefined]);
    enter("7");
    expect([inside.line, inside.halt, valuesIn(inside)]).toEqual([30, "breakpoint", { A: "7", S: "0" }]);
    inside.step();
    expect(enter()).toBe("");
    expect([inside.line, inside.halt, valuesIn(inside).S]).toEqual([40, "step", "7"]);
    inside.resume();
    expect(enter()).toMatch(/SUM +7/);
    expect(Object.fromEntries(inside.counts)).toEqual({ 10: 1, 20: 2, 30: 1, 40: 1, 50: 1 });
  });

  test("Break ends a held program, past any breakpoint, and RUN counts afresh", () => {
    const { session, enter, attach } = withListing(machine, ["10 LET A=1", "20 LET A=2", "30 GOTO 10"]);
    const inside = attach();
    enter("RUN", 1_000_000);
    inside.pause();
    enter();
    expect(inside.halt).toBe("step");
    inside.breakpoints = new Set([10, 20, 30]);
    session.pressBreak();
    enter();
    expect([session.ending?.reason, inside.line]).toEqual(["broken", undefined]);
    enter("RUN");
    expect([inside.line, [...inside.counts]]).toEqual([10, [[10, 1]]]);
  });

  test("rewind reaches a prompt from before the debugger came, and the screen goes back too", () => {
    const { session, prompts, enter, attach } = withListing(machine, SUMS);
    enter("RUN");
    enter("1");
    const screen = session.screen?.text();
    enter("20");
    enter("300");
    const inside = attach();
    expect(inside.line).toBe(20);
    expect(prompts.all[1].exchange).toMatch(/20\s*$/);
    expect(inside.rewind(prompts.all[1].id)).toBe("done");
    enter();
    expect([session.screen?.text(), inside.line, prompts.all.length]).toEqual([screen, 20, 2]);
    expect(enter("5")).toMatch(/SUM +6/);
    expect(inside.counts.get(30)).toBe(1);
  });
});

describe("on any one machine", () => {
  const setUp = (lines) => withListing(DEFAULT_MACHINE, lines);

  test("pause holds a loop that never leaves its line, and detaching lets it go", () => {
    const { session, enter, attach } = setUp(["10 FOR I=1 TO 30000:NEXT"]);
    enter("RUN", 100_000);
    const inside = attach();
    inside.pause();
    enter();
    expect([inside.halt, inside.line]).toEqual(["step", 10]);
    inside.detach();
    enter();
    expect(session.ending?.reason).toBe("finished");
  });

  test("a step that is asked for at the prompt holds the next run at its first line", () => {
    const { enter, attach } = setUp(SUMS);
    const inside = attach();
    inside.step();
    enter("RUN");
    expect([inside.halt, inside.line]).toEqual(["step", 10]);
  });

  test("rewind restores the counts and the dice", () => {
    const { prompts, enter, attach } = setUp(["10 INPUT A", "20 PRINT RND(1)", "30 GOTO 10"]);
    const inside = attach();
    const [, , second] = ["RUN", "1", "1", "1"].map((line) => enter(line));
    inside.rewind(prompts.all[1].id);
    enter();
    expect([inside.counts.get(20), enter("1")]).toEqual([1, second]);
  });

  test("rewind never undoes an edit", () => {
    const { session, prompts, enter, attach } = setUp(SUMS);
    enter("RUN");
    session.pressBreak();
    enter("60 REM MINE");
    expect(attach().rewind(prompts.all[0].id)).toBe("edited");
    expect(enter("LIST")).toContain("MINE");
  });

  test.each([
    ["10 INPUT A:GOTO 10", 200, 200],
    ["10 DIM B(7000)\n20 INPUT A:N=N+1:FOR I=0 TO 7000 STEP 99:B(I)=N:NEXT:GOTO 20", 100, 120],
  ])("only so many prompts are kept: %s", (listing, least, most) => {
    const { prompts, enter } = setUp([listing]);
    enter(`RUN${"\n1".repeat(250)}`);
    expect(prompts.all.length).toBeGreaterThanOrEqual(least);
    expect(prompts.all.length).toBeLessThanOrEqual(most);
    expect(prompts.snapshotAt(1)).toBeUndefined();
  });

  test("the 6502 steps through a line's translation, into the ROM", () => {
    const { enter, attach } = setUp(["10 A=300"]);
    const inside = attach();
    const look = (code = "") => processorOf(inside.memory, { code, map: "machine", memory: "" });
    inside.step();
    enter("RUN");
    const before = look();
    expect(before.whereabouts).toBe("translated BASIC");
    expect(before.code.slice(0, 3).map(({ text }) => text)).toEqual(["lda #$2C", "ldx #$01", "jsr loadInteger"]);
    expect(before.memory.bytes.slice(2, 5)).toEqual([10, 0, 65]);
    for (let count = 0; count < 3; count++) {
      inside.stepInstruction();
      enter();
    }
    expect(look()).toMatchObject({
      whereabouts: "loadInteger",
      cycles: before.cycles + 10,
      registers: { a: 44, x: 1 },
    });
    const nmi = look("nmi").code.map(({ label, text }) => [label, text]);
    expect(nmi.slice(0, 2)).toEqual([
      ["nmi", "jsr readAttention"],
      [undefined, "rti"],
    ]);
    expect(look("nowhere").code).toBeUndefined();
  });
});

test("a game that was kept with another ROM is known for one", () => {
  const { session, attach } = withListing(DEFAULT_MACHINE, SUMS);
  expect(attach().knowsRom).toBe(true);
  const snapshot = session.snapshot();
  session.restore({ ...snapshot, rom: snapshot.rom.map((byte, at) => (at === 0 ? byte ^ 1 : byte)) });
  expect(attach().knowsRom).toBe(false);
});
