import type { Board } from "../board.ts";
import { ramAt } from "./low-memory.ts";

/** The pointers to BASIC's first line, and to the variables that follow its last. */
const PROGRAM_START = 43;
const PROGRAM_END = 45;

/** The program in memory, as `SAVE` would write it. */
export function programFile({ cpu }: Board): { address: number; bytes: Uint8Array } {
  const pointer = (at: number): number => ramAt(cpu, at) | (ramAt(cpu, at + 1) << 8);
  const address = pointer(PROGRAM_START);
  const length = Math.max(0, pointer(PROGRAM_END) - address);
  return { address, bytes: Uint8Array.from({ length }, (_, offset) => ramAt(cpu, address + offset)) };
}
