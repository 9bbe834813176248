/** What the worker tells the page. */
import type { Model, Note } from "../listing/index.ts";
import type { Ending, KeyLayout, Phase, Picture, Refusal } from "../session/index.ts";

/** Of the samples in an update, in hertz. */
export const SAMPLE_RATE = 44_100;

/** The machine's state, and all that happened since the update before. */
export interface Update {
  /** Another machine has taken the last one's place, and the rest tells all that it has shown. */
  readonly replacement: Description | undefined;
  /** What was printed, in the machine's own codes and as plain text. */
  readonly output: Uint8Array;
  readonly transcript: string;
  /** The screen, if the machine has one and it has changed. */
  readonly frame: Frame | undefined;
  /** Sound, if there was any. */
  readonly samples: Float32Array<ArrayBuffer> | undefined;
  readonly phase: Phase;
  /** Whether the debugger is holding the program. */
  readonly isHalted: boolean;
  /** Whether the machine has taken every key, and come to wait for another. */
  readonly settled: boolean;
  /** How much of a paste or a listing has been typed, from 0 to 1, while one is going in. */
  readonly progress: number | undefined;
  /** A listing has just gone in. */
  readonly loaded: LoadReport | undefined;
  /** The program has just run out of memory, on a machine that comes in several sizes. */
  readonly shortOfMemory: boolean;
  /** The machine has been given a line at its prompt, which may have changed its program. */
  readonly commanded: boolean;
  /** The program has just stopped with an error. */
  readonly stopped: Ending | undefined;
  readonly canUndo: boolean;
  /** Why the CPU has stopped, if it has. */
  readonly jam: string | undefined;
}

export interface Frame {
  readonly picture: Picture;
  readonly text: readonly string[];
}

export type { Model };

/** All that the page needs to know of a machine. */
export interface Description extends Model {
  readonly title: string;
  readonly expansions: readonly string[];
  /** Whether the user chose it, and no listing did. */
  readonly chosen: boolean;
  /** Set while it holds a program that an address brought. */
  readonly guest: string | undefined;
  readonly hasScreen: boolean;
  readonly hasClock: boolean;
  readonly keyLayout: KeyLayout | undefined;
  readonly hint: string | undefined;
}

export interface LoadReport {
  /** Undefined for a program file, which is not typed. */
  readonly linesTyped: number | undefined;
  readonly refusals: readonly Refusal[];
  readonly notes: readonly Note[];
  /** Whether it took the place of something, which Undo brings back. */
  readonly displaced: boolean;
  /** Whether it was started. */
  readonly running: boolean;
  /** Why it went to this machine. */
  readonly reason?: string;
  /** The machine that it seems to be for, if the user's choice overruled that. */
  readonly rival?: Model & { readonly title: string };
}
