/** Sinclair lines in an editor, with the escapes of zmakebas. */
import { plainSpeller, type Speller } from "../editing/spelling.ts";
import { codesFor } from "./codes.ts";
import { readSinclair } from "./notation.ts";

export const sinclairSpeller: Speller = (target, ...program) => ({
  ...plainSpeller(target, ...program),
  read(text) {
    const row = { lines: [{ fileLine: 1, text }], notes: [] };
    const { lines, notes } = readSinclair(row, codesFor(target.name), target.characters, true);
    return { text, ...lines[0], complaint: notes[0]?.message.replace(/^in line \d+, /, "") };
  },
});
