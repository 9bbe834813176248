/** Apple 1 programs as text: hex dumps, and listings of Integer BASIC. */
import type { Dump, Notation } from "../formats.ts";
import { numberedLines } from "../read.ts";
import { typable } from "../typable.ts";
import { readDump } from "./dump.ts";
import { looksLikeDump } from "./memory-image.ts";

/** A listing may say where it is to lie, in lines with no number. */
export const MEMORY_LIMIT = /^\s*(?:HI|LO)MEM\s*=\s*-?\d+\s*$/i;

export const apple1Notation: Notation = {
  read(listing, { characters }, rows) {
    const limits = rows
      .filter(({ text }) => MEMORY_LIMIT.test(text))
      .map(({ fileLine, text }) => ({ fileLine, text: text.replace(/\s/g, "") }));
    const { lines, notes } = numberedLines(listing, (text) => typable(text, characters));
    return { kind: "listing", lines: [...limits, ...lines], notes };
  },
};

export const apple1Dump: Dump = {
  description: "a hex dump for the Apple 1's monitor",
  machine: "apple1",
  recognises: looksLikeDump,
  read: readDump,
};
