/** The library's whole surface. It holds in every later release, so it imports nothing from inside. */

export interface Options {
  /** Such as "teletype" or "apple1". Without it, each listing gets the machine that it is written for. */
  readonly machine?: string;
  /** A memory expansion for that machine, such as "8k". */
  readonly ram?: string;
  /** For `RND`: a whole number from 0 to 2^32 - 1. Without it, the host picks one. */
  readonly seed?: number;
  /** The most 6502 cycles in one turn: a thousand million unless you say otherwise. It may be `Infinity`. */
  readonly maxCycles?: number;
}

/** What the program did until it next waited, or ended. */
export interface Turn {
  /** With the echo of your answer, a "\n" only where the program ended a line, and no other control character. */
  readonly printed: string;
  /**
   * - `input`: it waits for a line, so `answer`.
   * - `key`: it waits or looks for one key, so `press`.
   * - `ready`: it finished.
   * - `error`: it stopped with an error.
   * - `cycles`: it used up `maxCycles`, and was given up.
   */
  readonly status: "input" | "key" | "ready" | "error" | "cycles";
  /** The machine's own words, if the status is `error`. */
  readonly error?: string;
}

/** Something in the listing that was changed or left out. */
export interface Note {
  /** In the text that was loaded, from 1; or 0 if it is about no one line. */
  readonly fileLine: number;
  readonly message: string;
}

/** A moment in a computer's life. It is a handle, good for as long as you hold it, and cannot be stored or sent. */
export interface Snapshot {
  readonly [Symbol.toStringTag]: "Snapshot";
}

export interface Computer {
  /**
   * Puts a program into the machine, in place of any other: a listing, or the bytes of any file that `typein run`
   * reads. `program` picks one from a disk or a tape. Throws if there is none to be had.
   */
  load(listing: string | Uint8Array, options?: { readonly program?: string }): Note[];
  /** Runs the program from its start, on the machine as `load` left it. So the same seed gives the same game. */
  run(options?: { readonly seed?: number }): Turn;
  /** Types a line and Return. */
  answer(line: string | number): Turn;
  /** Presses one key, with "\n" for Return. With no key, a program that only looks for one goes on without. */
  press(key?: string): Turn;
  /** The screen's rows, less their trailing spaces. Undefined if the machine prints on paper. */
  screen(): string[] | undefined;
  snapshot(): Snapshot;
  /** Goes back to a snapshot of this or any other computer. It can be used again. */
  restore(snapshot: Snapshot): void;
}

export interface CheckOptions extends Pick<Options, "machine" | "ram"> {
  /** Picks a program from a disk or a tape. */
  readonly program?: string;
}

/** Part of one line of the text. All count from 1, and `endColumn` is past the end. */
interface Range {
  readonly fileLine: number;
  readonly column: number;
  readonly endColumn: number;
}

/** Something that is wrong with a listing. */
export interface Finding extends Range {
  /** An error cannot run. A warning can, but is unlikely to be what was meant. */
  readonly severity: "error" | "warning";
  /** Its kind, such as "missing-line". Later releases may add kinds. */
  readonly rule: string;
  /** The BASIC line's number, if it has one. */
  readonly line: number | undefined;
  readonly message: string;
  /** Where the cure is clear: words for a button, and the text to put in place of each range. */
  readonly fix?: { readonly title: string; readonly edits: readonly (Range & { readonly text: string })[] };
}
