/** Apple 1 programs as text: hex dumps, and listings of Integer BASIC. */
import type { Notation } from "../formats.ts";
import type { Keys, Listing } from "../listing.ts";
import { numberedLines } from "../read.ts";
import { typable } from "../typable.ts";
import { readDump } from "./dump.ts";
import { looksLikeDump } from "./memory-image.ts";

/** `TAB` as a statement, or the address of the keyboard or the display. */
const INTEGER_BASIC_SIGN = /(?:^\s*\d+|:)\s*TAB\s*\d+\s*(?::|$)|(?:PEEK\s*\(|POKE)\s*-1227[0-2]\b/i;
const WORDS = /"[^"]*"|REM.*|DATA.*/gi;

/** A listing may say where it is to lie, in lines with no number. */
const MEMORY_LIMIT = /^\s*(?:HI|LO)MEM\s*=\s*-?\d+\s*$/i;

function readBasic(rows: Listing, keys: Keys): Listing {
  const limits = rows.lines.filter(({ text }) => MEMORY_LIMIT.test(text));
  const rest = { ...rows, lines: rows.lines.filter(({ text }) => !MEMORY_LIMIT.test(text)) };
  const { lines, notes } = numberedLines(rest, (text) => typable(text, keys));
  return { lines: [...limits.map((line) => ({ ...line, text: line.text.replace(/\s/g, "") })), ...lines], notes };
}

const isSign = (row: string): boolean => MEMORY_LIMIT.test(row) || INTEGER_BASIC_SIGN.test(row.replace(WORDS, ""));

export const apple1Notation: Notation = {
  machines: ["apple1"],
  recognises: (rows) => looksLikeDump(rows) || rows.lines.some(({ text }) => isSign(text)),
  read: (rows, { characters }) => ({
    kind: "listing",
    ...(looksLikeDump(rows) ? readDump : readBasic)(rows, characters),
  }),
};
