import type { ListingLine } from "../listing.ts";
import { expandEscapes, hasBrackets, namedCode } from "./escapes.ts";
import { markShifted } from "./letter-case.ts";
import { PI, VERBATIM } from "./tokens.ts";

const SIGNS: Readonly<Record<string, number>> = { π: PI, "~": PI, "£": 92, "↑": 94, "←": 95 };

/** A line's keys, also where no Commodore has read it. The letters in its strings are then taken as unshifted. */
export function keysOf({ text, keys }: Pick<ListingLine, "text" | "keys">): readonly number[] {
  if (keys) return keys;
  return Array.from(
    markShifted(expandEscapes(text.trim(), hasBrackets(text)).text, "book"),
    (each) => (namedCode(each) ?? SIGNS[each] ?? each.toUpperCase().charCodeAt(0)) % VERBATIM,
  );
}
