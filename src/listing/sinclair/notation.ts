/** Sinclair listings as text, with the escapes of zmakebas. */
import type { Notation } from "../formats.ts";
import type { Keys, Listing, ListingLine } from "../listing.ts";
import { numberedLines } from "../read.ts";
import { typable } from "../typable.ts";
import { BLOCKS, type Codes, codesFor } from "./codes.ts";

const ESCAPE = /\\(?:[ '.:]{2}|\{(?:0x[\da-f]{1,2}|\d{1,3})\}|[a-z*@\\]|$)/gi;

/** Which quarters each sign fills in a block's left column. The right one's are twice these. */
const COLUMNS: Readonly<Record<string, number>> = { " ": 0, "'": 1, ".": 4, ":": 5 };

/** A machine's `Keys` take any of its codes as a character of Unicode's private use area. */
const PRIVATE_CODES = 0xe000;

function characterOf(code: number, codes: Codes): string {
  return codes.characters.get(code) ?? String.fromCharCode(PRIVATE_CODES + code);
}

function meaningOf(escaped: string, codes: Codes): string {
  const [, first = "", second = ""] = escaped;
  if (first === "{")
    return Number(escaped.slice(2, -1)) < 256 ? characterOf(Number(escaped.slice(2, -1)), codes) : escaped;
  if (first in COLUMNS) return BLOCKS.charAt((COLUMNS[first] ?? 0) + 2 * (COLUMNS[second] ?? 0));
  if (first === "*") return "©";
  if (first === "@" || first === "\\") return first;
  const letter = first.toUpperCase().charCodeAt(0) - 65;
  return letter < codes.lettered.count ? characterOf(codes.lettered.first + letter, codes) : escaped;
}

/** A listing that draws with backslashes has more of them that are no escape than that are. */
function usesEscapes(rows: readonly ListingLine[]): boolean {
  let lead = 0;
  for (const { text } of rows) {
    const strays = text.replace(ESCAPE, "").split("\\").length - 1;
    lead += (text.match(ESCAPE) ?? []).filter((each) => each.trimEnd() !== "\\").length - strays;
  }
  return lead >= 0;
}

export function readSinclair(rows: Listing, codes: Codes, characters: Keys, escapes: boolean): Listing {
  return numberedLines(rows, (row) => {
    const unescaped = escapes ? row.replace(ESCAPE, (escaped) => meaningOf(escaped, codes)) : row;
    const meant = unescaped.replaceAll("`", codes.backquote);
    const typed = typable(meant, characters);
    if (meant === row) return typed;
    const keys = Array.from(typed.text.trimStart(), (character) => characters.keyFor(character) ?? 0);
    return { text: row.replace(/\p{Control}/gu, " "), keys, complaint: typed.complaint };
  });
}

export const sinclairNotation: Notation = {
  read(listing, { name, characters }) {
    const codes = codesFor(name);
    return { kind: "listing", ...readSinclair(listing, codes, characters, usesEscapes(listing.lines)) };
  },
};
