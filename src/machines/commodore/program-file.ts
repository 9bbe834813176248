import type { Board } from "../board.ts";
import { ramAt } from "./low-memory.ts";

/** The pointers to BASIC's first line, and to the variables that follow its last. */
const PROGRAM_START = 43;
const PROGRAM_END = 45;

/** The ROM brings the pointers up to date only when a program looks at one. */
export const LIST_COMMAND = `IF PEEK(${PROGRAM_END})>=0 THEN LIST`;

/** The program in memory, as `SAVE` would write it. For straight after `LIST_COMMAND`. */
export function programFile({ cpu }: Board): { address: number; bytes: Uint8Array } {
  const pointer = (at: number): number => ramAt(cpu, at) | (ramAt(cpu, at + 1) << 8);
  const address = pointer(PROGRAM_START);
  const length = Math.max(0, pointer(PROGRAM_END) - address);
  return { address, bytes: Uint8Array.from({ length }, (_, offset) => ramAt(cpu, address + offset)) };
}
