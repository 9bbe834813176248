/** A board that stops at the first sign of a ROM gone astray, and at the first `POKE` or its like. */
import { emitInterpreter } from "../cpu/emit/interpreter.ts";
import { INSTRUCTIONS } from "../cpu/instructions.ts";
import type { Board } from "../machines/board.ts";
import { Fault } from "./steps.ts";

const JAM = 0x02;
const NOP = 0xea;
const SECOND_SBC = 0xeb;
const NEVER_USED = new Set("brk nop alr anc arr dcp isc las lax rla rra sax sbx slo sre".split(" "));

const isUsed = (opcode: number): boolean =>
  opcode === NOP || (opcode !== SECOND_SBC && !NEVER_USED.has(INSTRUCTIONS[opcode]?.mnemonic ?? ""));

/** It jams on `BRK` and on every undocumented opcode, where the chip would carry on through data. */
const interpreter = new WebAssembly.Module(
  emitInterpreter(
    undefined,
    INSTRUCTIONS.map((instruction, opcode) => (isUsed(opcode) ? instruction : undefined)),
  ),
);

function onRomWrite(address: number): void {
  throw new Fault(`The ROM wrote to itself, at $${address.toString(16)}.`);
}

/** A board like the plain one, whose ROM jams at each of the `tripwires`. */
export function strictBoard(plain: Board, tripwires: readonly number[]): Board {
  const rom = plain.rom.slice();
  for (const address of tripwires) rom[address - plain.cpu.romStart] = JAM;
  return plain.refitted({ rom, probe: { interpreter, onRomWrite } });
}
