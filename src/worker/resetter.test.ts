import { describe, expect, test } from "vitest";
import { machineNamed, open, prgOf } from "../testing/files.ts";
import { Scribe } from "./drafting/scribe.ts";
import { Operator } from "./operator.ts";
import { Porter } from "./porter.ts";
import { Resetter } from "./resetter.ts";

/** Where each machine keeps the first letter of `10 REM ABC`, or near it. */
const TEXT = { teletype: 1031, vic20: 4103, c64: 2055, apple1: 2055, zx81: 16515, spectrum: 23761 };
const ALL = Object.keys(TEXT);
const NEW = (machine) => (machine === "apple1" ? "SCR" : "NEW");

function page(machine) {
  const operator = new Operator({ machine: machineNamed(machine) }, () => 1);
  const porter = new Porter(operator);
  const resetter = new Resetter(operator);
  function settle() {
    for (let steps = 0; steps < 100 && ["time", "polled"].includes(operator.step()); steps++) operator.takeUpdate();
  }
  function enter(...lines) {
    for (const line of lines) {
      operator.type(`${line}\n`);
      settle();
    }
  }
  function load(input) {
    operator.load(open(input, { machine }));
    settle();
  }
  function reset() {
    const kept = resetter.reset();
    settle();
    return kept;
  }
  const lines = () => porter.listing().replaceAll(" ", "").split("\n").filter(Boolean);
  operator.configure({ turbo: true, audible: false, visible: false });
  enter(machine === "apple1" ? "E000R" : "");
  return { operator, porter, enter, load, reset, lines };
}

describe.each(ALL)("on the %s, Reset", (machine) => {
  const wrecker = ["10 REM ABC", "20 FOR I=0 TO 5", `30 POKE ${TEXT[machine]}+I,0`, "40 NEXT I"];
  const squashed = wrecker.map((line) => line.replaceAll(" ", ""));

  test("keeps the listing and what was typed since, but not what the program did to its own text", () => {
    const { operator, porter, enter, load, reset, lines } = page(machine);
    load([...wrecker, "50 PRINT 5"].join("\n"));
    enter("50", "60 PRINT 6", "RUN");
    operator.pressBreak();
    expect(lines()).not.toContain("10REMABC");
    const entered = porter.enteredProgram();
    reset();
    expect(porter.program()).toEqual(entered);
    expect(lines()).toEqual([...squashed, "60PRINT6"]);
    enter("70 PRINT 7", "RUN");
    reset();
    expect(lines()).toEqual([...squashed, "60PRINT6", "70PRINT7"]);
  });

  test("keeps a line that was typed after the harm was done", () => {
    const { enter, reset, lines } = page(machine);
    enter("10 REM ABC", `POKE ${TEXT[machine]},42`, "20 PRINT 2");
    reset();
    expect(lines()).toEqual(["10REMABC", "20PRINT2"]);
  });

  test("forgets the variables, and whatever NEW has erased", () => {
    const { operator, enter, load, reset, lines } = page(machine);
    load("10 PRINT 1");
    enter(NEW(machine), "20 PRINT 2", "LET A=4321");
    reset();
    expect(lines()).toEqual(["20PRINT2"]);
    operator.type("PRINT A\n");
    operator.session.runUntilWaiting();
    expect(operator.session.takeTranscript()).not.toContain("4321");
  });
});

test.each(ALL.filter((machine) => machine !== "apple1"))("on the %s, Reset keeps what LOAD brought", (machine) => {
  const { enter, reset, lines } = page(machine);
  enter("10 REM ABC", 'SAVE "P"', "NEW", "15 PRINT 0", 'LOAD "P"', "20 PRINT 2", `POKE ${TEXT[machine]},42`);
  reset();
  expect(lines()).toEqual(["10REMABC", "20PRINT2"]);
});

test("a program's own NEW is undone, unless the user has gone on to write another", () => {
  const { enter, reset, lines } = page("c64");
  enter("10 NEW", "RUN");
  reset();
  expect(lines()).toEqual(["10NEW"]);
  enter("RUN", "20 END");
  reset();
  expect(lines()).toEqual(["20END"]);
});

test("it recovers from a jam, and a program file keeps the code behind its lines", () => {
  const { operator, porter, enter, load, reset } = page("c64");
  const file = Uint8Array.of(...prgOf("10 SYS 2062"), 2, 1, 2, 3);
  load(file);
  enter("RUN");
  expect(operator.session.jam).toMatch(/\$02 at \$080E/);
  reset();
  expect(operator.session.jam).toBeUndefined();
  expect(porter.exportAs("prg").bytes).toEqual(file);
});

test("on the Apple 1 it keeps DEL, HIMEM and LOMEM, and a dump, which it does not start", () => {
  const { operator, enter, load, reset, lines } = page("apple1");
  enter("HIMEM=-28672", "LOMEM=768", "10 PRINT HIMEM;LOMEM", "20 REM", "30 REM", "40 END", "DEL 20,30");
  reset();
  expect(lines()).toEqual(["10PRINTHIMEM;LOMEM", "40END"]);
  operator.session.type("RUN\n");
  operator.session.runUntilWaiting();
  expect(operator.session.takeTranscript()).toContain("-28672768");

  load("300: EE 04 03 02 00\n300R");
  expect(operator.session.jam).toBeDefined();
  reset();
  expect([...operator.session.board.cpu.machine.subarray(0x300, 0x305)]).toEqual([0xee, 4, 3, 2, 0]);
});

test("edits in the pane come along, and a row that the program spoiled is mended", () => {
  const { operator, enter, load, reset } = page("teletype");
  const scribe = new Scribe(operator);
  load("10 REM ABC\n20 POKE 1031,42");
  scribe.turnToSheet();
  enter("RUN");
  expect([...scribe.takeChanges()]).toEqual([[10, "10 REM *BC"]]);
  scribe.edit("10 REM *BC\n20 POKE 1031,42\n30 PRINT 3\nnot yet");
  reset();
  expect(scribe.turnToSheet().text).toContain("30 PRINT 3\nnot yet");
  expect([...scribe.takeChanges()]).toEqual([[10, "10 REM ABC"]]);
});

test("Undo leads back to the game, however often Reset is pressed", () => {
  const { operator, enter, reset } = page("teletype");
  expect(reset()).toBe(false);
  enter("10 INPUT A", "RUN");
  expect([reset(), reset()]).toEqual([true, true]);
  expect(operator.session.phase).toBe("prompt");
  operator.undo();
  expect(operator.session.phase).toBe("input");
});
