/** The program that typing a listing would leave in memory. */
import type { Note } from "../listing.ts";
import { LONGEST_LINE } from "./program.ts";
import { LAST_LINE_NUMBER, type StoredLine, tokenise } from "./tokens.ts";

export interface KeyedLine {
  readonly fileLine: number;
  readonly keys?: readonly number[];
}

function objectionTo({ number, codes }: StoredLine): string | undefined {
  if (number > LAST_LINE_NUMBER) return `its number is above ${LAST_LINE_NUMBER}`;
  if (codes.length > LONGEST_LINE) return `it takes more than ${LONGEST_LINE} bytes`;
  return codes.includes(0) ? "it holds code 0, which would end it" : undefined;
}

/** Lines are put in order, a later one replaces one of the same number, and a bare number deletes it. */
export function enter(listing: readonly KeyedLine[]): { lines: StoredLine[]; notes: Note[] } {
  const program = new Map<number, StoredLine>();
  const notes: Note[] = [];
  for (const { fileLine, keys = [] } of listing) {
    const line = tokenise(keys);
    const objection = objectionTo(line);
    if (objection) notes.push({ fileLine, message: `left out, as ${objection}` });
    else if (line.codes.length === 0) program.delete(line.number);
    else program.set(line.number, line);
  }
  return { lines: [...program.values()].sort((a, b) => a.number - b.number), notes };
}
