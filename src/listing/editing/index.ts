/** What an editor needs to keep its rows and a machine's program the same. */
import { COMMODORES } from "../commodore/models.ts";
import { type Codes, SPECTRUM, ZX81 } from "../sinclair/codes.ts";
import { readSinclair } from "../sinclair/notation.ts";
import { typable } from "../typable.ts";
import { commodoreSpeller } from "./commodore.ts";
import type { Speller } from "./spelling.ts";

export { byNumber, type Changes, changesBetween, numberOf } from "./rows.ts";
export type { Spelling, Stored } from "./spelling.ts";

const plainSpeller: Speller = ({ characters }) => ({
  needsBothCases: false,
  read: (row) => typable(row.trimStart(), characters),
  write: ({ text }) => text.split("\n").map((row) => row.trimStart()),
});

const sinclairSpeller =
  (codes: Codes): Speller =>
  (target, ...program) => ({
    ...plainSpeller(target, ...program),
    read(text) {
      const { lines, notes } = readSinclair(
        { lines: [{ fileLine: 1, text }], notes: [] },
        codes,
        target.characters,
        true,
      );
      return { text, ...lines[0], complaint: notes[0]?.message.replace(/^in line \d+, /, "") };
    },
  });

const SPELLERS = new Map<string, Speller>([
  ...COMMODORES.map((name) => [name, commodoreSpeller] as const),
  ...[SPECTRUM, ZX81].map((codes) => [codes.machine, sinclairSpeller(codes)] as const),
]);

export const spellingFor: Speller = (target, ...program) =>
  (SPELLERS.get(target.name) ?? plainSpeller)(target, ...program);
