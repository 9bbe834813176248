import { expect, test } from "vitest";
import { Cpu } from "../../cpu/cpu.ts";
import { emitInterpreter, emitStarter } from "../../cpu/emit/interpreter.ts";
import { MARKS, markInstruction } from "./marks.ts";
import { coverageTables, missedLines } from "./report.ts";
import { tally } from "./tally.ts";

test.each([emitInterpreter, emitStarter])("just the instructions that run are marked (%#)", (emit) => {
  const [LDA, BNE, NOP, JAM] = [0xa9, 0xd0, 0xea, 0x02];
  const cpu = new Cpu(new WebAssembly.Module(emit(markInstruction)));
  cpu.system.set([LDA, 1, BNE, 1, NOP, NOP, JAM]);
  cpu.run(100);
  expect([...new Uint8Array(cpu.system.buffer, MARKS, 8)]).toEqual([1, 0, 1, 0, 0, 1, 0, 0]);
});

const at = (address: number, file: string, line: number, index = 0) => ({ address, file, line, index });
const IMAGES = new Map([
  ["one", [at(1, "shared.s", 1), at(2, "shared.s", 2), at(3, "shared.s", 2, 1)]],
  ["two", [at(5, "shared.s", 1), at(6, "shared.s", 2), at(7, "shared.s", 2, 1), at(8, "own.s", 1)]],
]);
const coverage = tally(IMAGES, [{ one: [1] }, { one: [2], two: [8] }, { two: [1, 3] }]);

test("an instruction of the source counts once, and has run if it has in any image", () => {
  const rows = coverageTables(coverage).trim().split("\n");
  expect(rows.map((row) => row.trim().replace(/ +/g, " "))).toEqual([
    "all missed ran instructions by file",
    "3 1 66.6% shared.s",
    "",
    "all missed ran instructions by image",
    "3 1 66.6% one",
    "4 3 25.0% two",
    "4 1 75.0% source",
  ]);
});

test("a line is listed if any of its instructions was missed", () => {
  expect(missedLines(coverage.source, () => "  clc\n  jcs far\n")).toEqual(["roms/shared.s:2: jcs far"]);
});
