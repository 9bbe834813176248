import type { Board } from "./board.ts";

/** How a machine's character codes and Unicode text stand for each other. */
export interface CharacterSet {
  /** The key that types a character, if the machine has one. "\n" and "\r" are Return; "\b" and DEL rub out. */
  keyFor(character: string): number | undefined;
  /** Printed codes as plain text: "\n" for each new line, and no other control character. */
  transcribe(codes: Uint8Array): string;
}

/** All that the rest of the host knows about one model of computer. */
export interface Machine {
  /** As `--machine` spells it. */
  readonly name: string;
  readonly columns: number;
  readonly characters: CharacterSet;
  /** A new board, just out of reset. */
  switchOn(seed: number): Board;
}
