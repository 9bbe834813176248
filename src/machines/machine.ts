import type { Board } from "./board.ts";
import type { KeyLayout } from "./key-layout.ts";

/** How a machine's character codes and Unicode text stand for each other. */
export interface CharacterSet {
  /** The key that types a character, if the machine has one. "\n" and "\r" are Return; "\b" and DEL rub out. */
  keyFor(character: string): number | undefined;
  /** Printed codes as plain text: "\n" for each new line, and no other control character. */
  transcribe(codes: Uint8Array): string;
  /** The character for a code in a string, on a machine whose strings are not in the codes that it prints. */
  glyphOf?(code: number): string | undefined;
}

/** All that the rest of the host knows about one model of computer. */
export interface Machine {
  /** As `--machine` spells it. */
  readonly name: string;
  /** As people spell it. */
  readonly title: string;
  /** The BASIC that its ROM is built on, as `roms/dialects` names it. */
  readonly dialect: "microsoft" | "apple1" | "sinclair";
  readonly columns: number;
  readonly characters: CharacterSet;
  /** Cycles a second at period speed. Left out if the machine has none. */
  readonly clock?: number;
  /** The memory expansions that fit it, as `--ram` spells them, smallest first. */
  readonly expansions?: readonly string[];
  /** Whether a program that polls the keyboard sees the key that is held, rather than those that were typed. */
  readonly pollsHeldKey?: boolean;
  /** Whether a poll comes only once a program has looked for a key so often that it must be waiting for one. */
  readonly pollsAreWaits?: boolean;
  /** Picks an error or a stop out of the last few lines printed, where that is not simply the last of them. */
  closingMessage?(printed: string): string;
  /** A key that comes before each line of a listing, and tells the ROM to take the line as it is. */
  readonly pastePrefix?: number;
  /** A key that comes before that one, and keeps the line off the screen. */
  readonly quietPrefix?: number;
  /** Sends the whole program to the printer without a pause, where plain `LIST` will not do. */
  readonly listCommand?: string;
  /** What a newcomer needs to know at its first prompt. */
  readonly hint?: string;
  keyLayout?(): KeyLayout;
  /** The program as a file, straight after `listCommand`, on a machine whose ROM loads such files. */
  programFile?(board: Board): { address: number; bytes: Uint8Array };
  /** A program file that `LOAD` will not start, on a machine whose files can start themselves. */
  withoutAutostart?(file: Uint8Array): Uint8Array;
  /** What lets a program go on when it has stopped at a full screen. */
  readonly keysWhenFull?: string;
  /** A new board, just out of reset. */
  switchOn(seed: number, expansion?: string): Board;
}
