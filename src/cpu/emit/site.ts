import type { Statement, Variable } from "../wasm/statements.ts";
import type { Value } from "../wasm/values.ts";

/** An access that the host must see. */
export interface Trap {
  /** As `CELL.trapAddress` gives it. */
  address: Value;
  /** Holds where in memory the access will go. The site may point it elsewhere. */
  location: Variable;
  /** All the cycles of the instruction. */
  cycles: Value;
}

/**
 * An instruction's surroundings, which are all that differs between interpreting and translating it.
 * The interpreter learns them as it runs; the translator knows most of them as constants.
 */
export interface Site {
  /** The operand, as one byte and as two. */
  byte: Value;
  word: Value;
  /** The address of the following instruction. */
  next: Value;
  /** Non-zero in decimal mode. */
  decimal: Value;
  /** Whether the pointer at `byte` reaches the machine map. */
  far: Value;
  /** Whether an access to the system map, somewhere from `first` to `first + reach`, could meet a guard. */
  mayTrap(access: "read" | "write", first: Value, reach: number): boolean;
  /** These three run before the instruction has changed anything. */
  trapRead(trap: Trap): Statement;
  trapWrite(trap: Trap): Statement;
  /** The instruction may clear I while the IRQ line is held. */
  trapUnmask(exit: number): Statement;
  /** Goes on at an address other than `next`. */
  jump(destination: Value): Statement;
}
