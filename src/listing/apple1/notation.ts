/** Apple 1 programs as text: hex dumps, and listings of Integer BASIC. */
import type { Notation } from "../formats.ts";
import { numberedLines } from "../read.ts";
import { typable } from "../typable.ts";
import { readDump } from "./dump.ts";
import { looksLikeDump } from "./memory-image.ts";

/** `TAB` as a statement, or the address of the keyboard or the display. */
const INTEGER_BASIC_SIGN = /(?:^\s*\d+|:)\s*TAB\s*\d+\s*(?::|$)|(?:PEEK\s*\(|POKE)\s*-1227[0-2]\b/i;
const WORDS = /"[^"]*"|REM.*|DATA.*/gi;

export const apple1Notation: Notation = {
  machines: ["apple1"],
  recognises: (rows) =>
    looksLikeDump(rows) || rows.lines.some(({ text }) => INTEGER_BASIC_SIGN.test(text.replace(WORDS, ""))),
  read: (rows, { characters }) => ({
    kind: "listing",
    ...(looksLikeDump(rows) ? readDump(rows, characters) : numberedLines(rows, (text) => typable(text, characters))),
  }),
};
