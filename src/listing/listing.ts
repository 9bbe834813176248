/** One numbered line of a program, ready to be typed. */
export interface ListingLine {
  /** Where it stood in the file, counting from 1. */
  readonly fileLine: number;
  /** With its line number, and without a line end. */
  readonly text: string;
}

/** Something that the user should know about one line of the file. */
export interface Note {
  readonly fileLine: number;
  /** Safe to show anywhere: it holds no control character. */
  readonly message: string;
}

export interface Listing {
  readonly lines: readonly ListingLine[];
  readonly notes: readonly Note[];
}

/** The keys of the machine that a listing is for. */
export interface Keys {
  keyFor(character: string): number | undefined;
}

/** The input holds no program. The message says why, as a sentence that starts with "It". */
export class UnreadableError extends Error {}
