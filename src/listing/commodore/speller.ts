/** Commodore lines in an editor, with braces for the keys that print cannot show. */

import type { Speller, Stored } from "../editing/spelling.ts";
import { hasBrackets } from "./escapes.ts";
import { type LetterCase, letterCaseOf } from "./letter-case.ts";
import { spell } from "./notation.ts";
import { VERBATIM } from "./tokens.ts";
import { toText } from "./write-text.ts";

const RETURN = 13;

const inCapitals = (petcat: string): string =>
  petcat.replace(/\{[^}]*\}|[a-z]+|[A-Z]|~/g, (part) =>
    part === "~" ? "π" : /^[A-Z]/.test(part) ? `{SHIFT-${part}}` : part.toUpperCase(),
  );

const FROM_PETCAT: Readonly<Record<LetterCase, (row: string) => string>> = {
  book: inCapitals,
  studio: (row) => row.replace(/"[^"]*"?|[^"]+/g, (part) => (part.startsWith('"') ? part : inCapitals(part))),
  petcat: (row) => row,
};

export const commodoreSpeller: Speller = ({ characters }, lines, stored) => {
  const write = ({ file }: Stored, letterCase: LetterCase): string[] =>
    file ? toText(file, "", characters).text.split("\n").slice(1, -1).map(FROM_PETCAT[letterCase]) : [];

  const rows = lines.length > 0 ? lines.map(({ text }) => text) : write(stored, "studio");
  const brackets = lines.some(({ text }) => hasBrackets(text));
  const keysOf = (row: string, letterCase: LetterCase) =>
    spell(row, characters, { letterCase, brackets }).keys.map((key) => key % VERBATIM);
  // The lines may have been read by a header or a comment that is no longer with them.
  const fits = (letterCase: LetterCase) => lines.every(({ text, keys }) => `${keys}` === `${keysOf(text, letterCase)}`);
  const likeliest = letterCaseOf(rows);
  const letterCase = ([likeliest, "book", "studio", "petcat"] as const).find(fits) ?? likeliest;

  return {
    needsBothCases: letterCase !== "book",
    read(row) {
      const { keys: marked, ...spelled } = spell(row, characters, { letterCase, brackets });
      const keys = marked.map((key) => key % VERBATIM);
      if (!keys.includes(RETURN) && !keys.includes(0)) return { ...spelled, keys };
      return { ...spelled, keys, isUntypable: true, complaint: "no keyboard can put a Return or a zero inside a line" };
    },
    write: (program) => write(program, letterCase),
  };
};
