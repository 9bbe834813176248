import type { Target } from "../formats.ts";
import type { Binary, ListingLine } from "../listing.ts";
import { typable } from "../typable.ts";

/** A program as the machine holds it: as it lists it, and byte for byte where it has a format for that. */
export interface Stored {
  readonly text: string;
  readonly file: Binary | undefined;
}

export interface Spelled extends Pick<ListingLine, "text" | "keys"> {
  /** What could not be typed as it is written, if anything. */
  readonly complaint?: string;
  /** No keys would give this line, so it must not be typed at all. */
  readonly isUntypable?: boolean;
}

/** One listing's way of writing a machine's characters. It is settled once, so that no edit changes another line. */
export interface Spelling {
  /** Whether capitals and small letters are different keys, which Caps must then leave alone. */
  readonly needsBothCases: boolean;
  read(row: string): Spelled;
  write(stored: Stored): string[];
}

/** Finds the spelling of the lines that a program came as, or else one that suits what is stored. */
export type Speller = (target: Target, lines: readonly ListingLine[], stored: Stored) => Spelling;

export const plainSpeller: Speller = ({ characters }) => ({
  needsBothCases: false,
  read: (row) => typable(row.trimStart(), characters),
  write: ({ text }) => text.split("\n").map((row) => row.trimStart()),
});
