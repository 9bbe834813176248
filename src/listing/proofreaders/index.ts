/** The magazines' proofreaders: the code of a line, and whose codes a listing carries. */
import { keysOf } from "../commodore/line-keys.ts";
import type { ListingLine } from "../listing.ts";
import { BUG_REPELLENTS } from "./ahoy.ts";
import { compute1983, compute1986 } from "./compute.ts";
import type { Proofreader } from "./proofreader.ts";

type Line = Pick<ListingLine, "text" | "keys" | "checksum">;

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
