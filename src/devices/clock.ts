/** Emulated time. A chip works out what has happened when it is asked, so time that passes costs nothing. */
export interface Clock {
  readonly cycles: number;
}

/** A chip that can pull the IRQ line. */
export interface Interrupter {
  /** The cycle at which it will next interrupt if it is left alone, or infinity. */
  nextInterrupt(): number;
  /** Whether it has interrupted since the last take. */
  takeInterrupt(): boolean;
}

export const NEVER = Number.POSITIVE_INFINITY;
