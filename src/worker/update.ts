/** What the worker tells the page. */
import type { Note } from "../listing/index.ts";
import type { Phase, Refusal } from "../session/index.ts";

/** The machine's state, and all that happened since the update before. */
export interface Update {
  /** In the machine's own codes. */
  readonly output: Uint8Array;
  /** Another machine has taken the last one's place, and `output` is its whole picture. */
  readonly replaced: boolean;
  readonly phase: Phase;
  /** How much of a paste or a listing has been typed, from 0 to 1, while one is going in. */
  readonly progress: number | undefined;
  /** A listing has just gone in. */
  readonly loaded: LoadReport | undefined;
  readonly canUndo: boolean;
  /** Why the CPU has stopped, if it has. */
  readonly jam: string | undefined;
}

export interface LoadReport {
  readonly linesTyped: number;
  readonly refusals: readonly Refusal[];
  readonly notes: readonly Note[];
  /** Whether it took the place of something, which Undo brings back. */
  readonly displaced: boolean;
  /** Whether `RUN` was typed after it. */
  readonly running: boolean;
}
