/** How an interpreter that is built for measuring marks the instructions that it runs. */
import { pc } from "../../cpu/emit/state.ts";
import { LAYOUT } from "../../cpu/layout.ts";
import { store8 } from "../../cpu/wasm/statements.ts";

/** A byte for each address. It borrows the entry table of unit 0, which does not exist. */
export const MARKS = LAYOUT.entries;

/** Translated units need no marking: they are made only of code that the interpreter has run. */
export const markInstruction = store8(MARKS, pc, 1);

/** By machine, the addresses in its ROM at which an instruction ran. */
export type Executed = Record<string, number[]>;

declare module "vitest" {
  interface TaskMeta {
    executed?: Executed;
  }
}
