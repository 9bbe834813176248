/** The magazines' proofreaders: the code of a line, and whose codes a listing carries. */
import { expandEscapes, hasBrackets, namedCode } from "../commodore/escapes.ts";
import { PI, VERBATIM } from "../commodore/tokens.ts";
import type { ListingLine } from "../listing.ts";
import { BUG_REPELLENTS } from "./ahoy.ts";
import { compute1983, compute1986 } from "./compute.ts";
import type { Proofreader } from "./proofreader.ts";

type Line = Pick<ListingLine, "text" | "keys" | "checksum">;

const SIGNS: Readonly<Record<string, number>> = { π: PI, "~": PI, "£": 92, "↑": 94, "←": 95 };

/** A line that no Commodore has read has no keys. Its letters are then taken as unshifted. */
function keysOf({ text, keys }: Line): readonly number[] {
  if (keys) return keys;
  return Array.from(
    expandEscapes(text.trim(), hasBrackets(text)).text,
    (each) => (namedCode(each) ?? SIGNS[each] ?? each.toUpperCase().charCodeAt(0)) % VERBATIM,
  );
}

const forLines = ({ codeOfKeys, ...rest }: Proofreader) => ({
  ...rest,
  codeOf: (line: Line) => codeOfKeys(keysOf(line)),
});

export type LineProofreader = ReturnType<typeof forLines>;

export const PROOFREADERS: readonly LineProofreader[] = [compute1983, compute1986, ...BUG_REPELLENTS].map(forLines);

/** Nothing in a listing names its proofreader, so this is the one that fits most lines, if any line has a code. */
export function proofreaderOf(lines: readonly Line[]): LineProofreader | undefined {
  const coded = lines.filter(({ checksum }) => checksum !== undefined);
  const scores = PROOFREADERS.map(({ form, codeOf }) => {
    const ofItsForm = coded.filter(({ checksum = "" }) => form.test(checksum));
    // The form alone decides only between those that no line agrees with.
    return ofItsForm.filter((line) => codeOf(line) === line.checksum).length + ofItsForm.length / (coded.length + 1);
  });
  const best = Math.max(...scores);
  return best > 0 ? PROOFREADERS[scores.indexOf(best)] : undefined;
}
