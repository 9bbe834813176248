/**
 * What is stored in the browser. Every later release must open it, so no field here may change its meaning: a change
 * takes a new `FORMAT`, and code that reads the old one. docs/stored-formats.md has the details.
 */
import type { FileKind } from "../../session/index.ts";

export const FORMAT = 1;

interface Stored {
  readonly format: number;
}

/** A later release's records are left alone. */
export const isReadable = ({ format }: Stored): boolean => format <= FORMAT;

interface OnMachine extends Stored {
  readonly machine: string;
  readonly expansion: string | undefined;
  /** The name of a guest's own disk: see `guestName`. The user's own records have none. */
  readonly guest?: string;
  /** In milliseconds since 1970. */
  readonly changed: number;
}

/** A program that was in a machine. It needs no ROM and no game to be read. */
export interface ProgramRecord extends OnMachine {
  readonly id: string;
  /** Goes up with each write, so that a tab can tell that another has written. */
  readonly revision: number;
  /** The user's own. */
  readonly name?: string;
  /** Drawn from the program. */
  readonly title: string;
  /** Whether the user chose the machine. */
  readonly chosen: boolean;
  readonly listing: string;
  /** The same as a `.prg`, with any machine code, for a Commodore. */
  readonly prg: Uint8Array | undefined;
  /** The listing pane's text, if the machine has yet to be given some of it. */
  readonly draft: string | undefined;
  /** Whether it was running. */
  readonly inPlay: boolean;
}

/** The whole machine that a program was in, under that program's id. */
export interface GameRecord extends Stored {
  /** The hash of the ROM that it ran on. */
  readonly rom: string;
  readonly board: unknown;
  readonly progress: unknown;
  /** The end of what it had printed. */
  readonly printout: Uint8Array;
  readonly midLine: boolean;
}

/** A game with its ROM. */
export interface Game {
  readonly record: GameRecord;
  readonly rom: Uint8Array;
}

/** A file on a machine's disk, or one that was. */
export interface FileRecord extends OnMachine {
  readonly id: string;
  readonly name: string;
  readonly kind: FileKind;
  readonly bytes: Uint8Array;
  /** Any guest, then machine, kind and name in capitals, for as long as it is on the disk. */
  readonly place?: string;
  /** Alike for all that one machine writes between two keys. */
  readonly writer: string;
}

export const newId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");
