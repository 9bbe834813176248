import { expect, test } from "vitest";
import { Board } from "../machines/board.ts";
import { DEFAULT_MACHINE } from "../session/index.ts";
import { Operator } from "./operator.ts";

const listing = (...texts) => ({
  kind: "listing",
  machine: DEFAULT_MACHINE,
  lines: texts.map((text, i) => ({ text, fileLine: i + 1 })),
  notes: [],
});
const LONG = listing(...Array(2000).fill('1 PRINT "LONG"'));

const start = () => new Operator({ machine: DEFAULT_MACHINE }, () => 1);

/** Runs until the machine waits, as the page would, and gives the updates. */
function updatesOf(operator) {
  const updates = [];
  for (;;) {
    const need = operator.step();
    const update = operator.takeUpdate();
    if (update) updates.push(update);
    else if (need === "blocked" || need === "key") return updates;
  }
}

function load(operator, program) {
  operator.load(program);
  return updatesOf(operator);
}

/** What the program in memory prints. */
function outputOfRun(operator) {
  operator.run();
  const text = updatesOf(operator).map(({ output }) => DEFAULT_MACHINE.characters.transcribe(output));
  return text.join("").split("RUN\n").at(-1).replace("READY.", "").trim();
}

test("a machine that prints is held until the page takes the output", () => {
  const operator = start();
  load(operator, listing('1 PRINT "ON";: GOTO 1'));
  operator.run();
  const needs = Array.from({ length: 1000 }, () => operator.step());
  expect(needs.at(-1)).toBe("blocked");
  expect(operator.takeUpdate().output.length).toBeLessThan(16_384);
  expect(operator.step()).toBe("time");
});

test("progress only rises, and one report follows", () => {
  const updates = load(start(), LONG);
  const progress = updates.flatMap((update) => update.progress ?? []);
  expect(progress.length).toBeGreaterThan(1);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(updates.flatMap((update) => update.loaded ?? [])).toEqual([
    { linesTyped: 2000, refusals: [], notes: [], displaced: false, running: false },
  ]);
});

test("Run during a load waits its turn, and a refused last line is still reported", () => {
  const operator = start();
  operator.load(listing("1 INPUT A", "70000 END"));
  operator.run();
  const updates = updatesOf(operator);
  expect(updates.find((update) => update.loaded).loaded).toMatchObject({ running: true, refusals: [{ fileLine: 2 }] });
  expect(updates.at(-1).phase).toBe("input");
});

test.each(["cancel", "pressBreak", "undo"])("%s during a load puts the old program back", (control) => {
  const operator = start();
  load(operator, listing('1 PRINT "OLDER"'));
  load(operator, listing('1 PRINT "OLD"'));
  operator.load(LONG);
  operator.step();
  operator[control]();
  expect(outputOfRun(operator)).toBe("OLD");
});

test("Undo goes round every program, and passes over blank and half-loaded machines", () => {
  const operator = start();
  load(operator, listing('1 PRINT "A"'));
  operator.startAfresh();
  operator.startAfresh();
  load(operator, listing('1 PRINT "B"'));
  operator.load(LONG);
  operator.step();
  load(operator, listing('1 PRINT "C"'));
  const met = Array.from({ length: 4 }, () => {
    operator.undo();
    return outputOfRun(operator);
  });
  expect(met).toEqual(["B", "A", "C", "B"]);
});

test("a jam is reported, and the machine then asks for no time", () => {
  const JAM = 0x02;
  const rom = new Uint8Array(0x6000).fill(JAM);
  rom.set([0x00, 0xa0], rom.length - 4); // the reset vector
  const machine = { ...DEFAULT_MACHINE, switchOn: (seed) => new Board({ rom, regions: [] }, seed) };
  const operator = new Operator({ machine }, () => 1);
  expect(updatesOf(operator).at(-1).jam).toMatch(/A000/i);
  expect(operator.step()).toBe("blocked");
});
