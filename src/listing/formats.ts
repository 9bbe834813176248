/** What a machine's text notation and its file formats each give to `openProgram` and `exportProgram`. */
import type { Binary, ImageFile, Keys, Listing, ListingLine, Note } from "./listing.ts";

/** As much of a machine as reading for it takes. */
export interface Target {
  readonly name: string;
  readonly characters: Keys;
}

/** The machine that a program is for, as `--machine` and `--ram` spell it. */
export interface Model {
  readonly machine: string;
  readonly expansion?: string;
}

export type Contents =
  ({ readonly kind: "listing" } & Listing) | ({ readonly kind: "binary"; readonly notes: readonly Note[] } & Binary);

/** How people write the listings of one family of machines as text. */
export interface Notation {
  /** Whether a page is a tool's own output, which lists whatever a file holds, BASIC or not, and needs no tidying. */
  isFromTool?(rows: readonly ListingLine[]): boolean;
  /** `listing` is the program's lines. `rows` are the whole page, whose headers may say how to read them. */
  read(listing: Listing, target: Target, rows: readonly ListingLine[]): Contents;
}

/** A kind of text that holds a program, but no numbered lines. */
export interface Dump {
  /** To follow "It is". */
  readonly description: string;
  readonly machine: string;
  recognises(rows: Listing): boolean;
  /** Its notes name the rows that it leaves out. Throws an `UnreadableError` if it is damaged. */
  read(rows: Listing, keys: Keys): Listing;
}

/** One program in a file. It is read only when it is wanted, so damage to one does not hide the others. */
export interface Entry {
  readonly name: string;
  /** False for machine code and data, which cannot be `RUN`. */
  readonly isBasic: boolean;
  open(): { readonly model: Model; read(target: Target): Contents };
}

/** A kind of binary file. */
export interface Format {
  /** To follow "It is". */
  readonly description: string;
  readonly extension: RegExp;
  readonly machines: readonly string[];
  /** Whether it is a disk or a tape, whose programs are picked by name. */
  readonly holdsSeveral: boolean;
  /** It has no signature, so it is tried after all that have one. */
  readonly isGuessed?: boolean;
  recognises(bytes: Uint8Array): boolean;
  /** Throws an `UnreadableError` if the file is damaged. */
  entries(bytes: Uint8Array): Entry[];
  /** Every file that can be read whole, for a program to open. */
  files?(bytes: Uint8Array): ImageFile[];
}

export type ExportFormat = "text" | "prg" | "d64";

export interface Exported {
  readonly bytes: Uint8Array;
  /** What the format could not keep. */
  readonly notes: readonly Note[];
}

export type Writer = (program: Contents & { machine: Target; expansion?: string }, name: string) => Exported;
export type Writers = Partial<Record<ExportFormat, Writer>>;
