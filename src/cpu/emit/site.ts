import type { Statement } from "../wasm/statements.ts";
import type { Value } from "../wasm/values.ts";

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
  /** Set while the CPU runs in the machine map, where every access but the stack's goes. */
  allFar?: boolean;
  /** Whether an access to the system map, somewhere from `first` to `first + reach`, could meet a guard. */
  mayTrap(access: "read" | "write", first: Value, reach: number): boolean;
  /** Whether `word` could be a register that takes posted writes. */
  mayPost: boolean;
  /** Whether an access to the machine map could meet a device. */
  farMayTrap: boolean;
  /**
   * The traps run before the instruction has changed anything. One that lets it go on points `source` or `target`
   * elsewhere. `address` is as in `CELL.trapAddress`, and `cycles` are all that the instruction takes.
   */
  trapRead(address: Value, cycles: Value): Statement;
  trapWrite(address: Value): Statement;
  /** The instruction may clear I while the IRQ line is held. */
  trapUnmask(exit: number): Statement;
  /** Goes on at an address other than `next`. */
  jump(destination: Value): Statement;
}
