/** One numbered line of a program, ready to be typed. */
export interface ListingLine {
  /** Where it stood in the file, counting from 1. */
  readonly fileLine: number;
  /** With its line number, and without a line end. */
  readonly text: string;
  /** The keys to press, where `text` is in a notation that names them, as `{clr}` does. */
  readonly keys?: readonly number[];
  /** For a monitor, and no line of BASIC. One that ends a listing starts the program, in place of `RUN`. */
  readonly isCommand?: boolean;
  /** The proofreader's code that a magazine printed beside it. */
  readonly checksum?: string;
}

/** Something that the user should know about the file. */
export interface Note {
  /** 0 if it is about no one line. */
  readonly fileLine: number;
  /** Safe to show anywhere: it holds no control character. */
  readonly message: string;
}

export interface Listing {
  readonly lines: readonly ListingLine[];
  readonly notes: readonly Note[];
}

/** A program as it lay in memory, for a machine whose ROM loads such files. */
export interface Binary {
  readonly address: number;
  readonly bytes: Uint8Array;
  /** All the files of the disk or tape that it came on, which it may want to read. */
  readonly image?: readonly ImageFile[];
}

export interface ImageFile {
  /** A character for each of its codes. */
  readonly name: string;
  readonly kind: "program" | "data";
  readonly bytes: Uint8Array;
}

/** The keys of the machine that a listing is for. */
export interface Keys {
  keyFor(character: string): number | undefined;
}

/** The input holds no program. The message says why, as a sentence that starts with "It". */
export class UnreadableError extends Error {}

/** The program is for a machine that the caller did not offer. */
export class MissingMachineError extends UnreadableError {
  constructor(readonly machine: string) {
    super(`It is for the ${machine}, which is not among the machines.`);
  }
}
