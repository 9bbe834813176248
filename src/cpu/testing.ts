/** Helpers for the CPU's tests. */
import type { Board } from "./board.ts";
import type { CoreOptions } from "./core.ts";
import { Cpu } from "./cpu.ts";
import { INSTRUCTIONS } from "./instructions.ts";
import { interpreter } from "./interpreter.ts";

export const ORIGIN = 0x1000;
export const JAM = 0x02;

/** Assembles lines such as "lda.imm 7f", "sta.abs 2000", "inx" or "jam", split by semicolons. Operands are hex. */
export function assemble(source: string): number[] {
  return source.split(";").flatMap((line) => {
    const [name = "", digits = "0"] = line.trim().split(" ");
    if (name === "jam") return JAM;
    const [mnemonic, mode = "imp"] = name.split(".");
    const opcode = INSTRUCTIONS.findIndex((entry) => entry && entry.mnemonic === mnemonic && entry.mode === mode);
    const operand = Number.parseInt(digits, 16);
    if (opcode < 0) throw new Error(`There is no instruction ${name}.`);
    return [opcode, operand & 0xff, operand >> 8].slice(0, INSTRUCTIONS[opcode]?.length);
  });
}

/** A CPU about to run `source`, which lies at `ORIGIN` and is followed by a jam. */
export function cpuWith(source: string, board?: Board, options?: CoreOptions): Cpu {
  const cpu = new Cpu(interpreter, board, options);
  cpu.system.set([...assemble(source), JAM], ORIGIN);
  cpu.pc = ORIGIN;
  cpu.s = 0xff;
  return cpu;
}
