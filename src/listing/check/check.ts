/** Runs the rules over a listing. */
import { dialectOf } from "../dialects/index.ts";
import type { Listing } from "../listing.ts";
import type { Finding } from "./finding.ts";
import { findingOf } from "./placing.ts";
import { type Line, type Program, programOf } from "./program.ts";
import type { Report } from "./rule.ts";
import { SPOT_RULES, WIDE_RULES } from "./rules/index.ts";
import { overlap } from "./words.ts";

export interface CheckOptions {
  /** As `--machine` and `--ram` spell them. */
  readonly machine: string;
  readonly expansion?: string;
  /** The rows of the text that the listing was read from. Without them, columns are those of each line's `text`. */
  readonly rows?: readonly string[];
}

/** Ten times what the largest machine holds. */
const MOST_CHARACTERS = 2 ** 19;
const MOST_FINDINGS = 1000;

export function programToCheck({ lines }: Pick<Listing, "lines">, { machine, expansion, rows }: CheckOptions) {
  const size = lines.reduce((sum, { text }) => sum + text.length, 0);
  return size > MOST_CHARACTERS ? undefined : programOf(lines, dialectOf(machine), expansion, rows);
}

export function reportsOn(program: Program): Report[] {
  const shown = new Map<Line, Report[]>();
  for (const report of SPOT_RULES.flatMap((rule) => [...rule(program)])) {
    const { line, span, severity } = report;
    const earlier = shown.get(line) ?? [];
    // What else is odd about a line that does not parse is most likely an effect of that.
    const isEffect =
      line.faults.length > 0 && earlier.some((each) => each.severity === "error" || severity === "warning");
    if (!isEffect && !earlier.some((each) => overlap(each.span, span))) shown.set(line, [...earlier, report]);
  }
  return [...shown.values(), ...WIDE_RULES.map((rule) => [...rule(program)])].flat();
}

const errorsFirst = (a: Report, b: Report): number => a.severity.localeCompare(b.severity);

/** What is wrong with a listing, in the order of the file. */
export function checkListing(listing: Pick<Listing, "lines">, options: CheckOptions): Finding[] {
  const program = programToCheck(listing, options);
  if (!program) {
    const message = `the program is over 512 KB, far too big for ${dialectOf(options.machine).title}, and is not checked`;
    const fileLine = listing.lines[0]?.fileLine ?? 1;
    return [{ severity: "error", rule: "too-big", line: undefined, fileLine, column: 1, endColumn: 1, message }];
  }
  return reportsOn(program)
    .sort(errorsFirst)
    .slice(0, MOST_FINDINGS)
    .map((report) => findingOf(report, program.rows))
    .sort((a, b) => a.fileLine - b.fileLine || a.column - b.column);
}
