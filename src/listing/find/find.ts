/** From a page of text to the lines of a program, for no machine in particular. */
import { type Ledger, NoListingError, type Rulings } from "../account.ts";
import { FAMILIES } from "../families.ts";
import { MEGABYTE } from "../limits.ts";
import { type ListingLine, UnreadableError } from "../listing.ts";
import { unwrapChecksums, unwrapCodeTable } from "./checksums.ts";
import { dropComments } from "./comments.ts";
import { unwrapQuotedPrintable, unwrapTypography } from "./encodings.ts";
import { unwrapHtml } from "./html.ts";
import { joinWrapped } from "./joining.ts";
import { unwrapBullets, unwrapGutter, unwrapList, unwrapQuoting } from "./margins.ts";
import { unwrapEscapes, unwrapFences, unwrapTags } from "./markdown.ts";
import { isBlank, type Row, type Unwrapper } from "./row.ts";
import { select } from "./selection.ts";
import { splitRuns } from "./splitting.ts";

/** The outermost wrapping comes off first. */
const WRAPPINGS: readonly Unwrapper[] = [
  unwrapQuotedPrintable,
  unwrapHtml,
  unwrapTypography,
  unwrapQuoting,
  unwrapGutter,
  unwrapFences,
  unwrapTags,
  unwrapBullets,
  unwrapList,
  unwrapEscapes,
];

const REPAIRS: readonly Unwrapper[] = [unwrapCodeTable, unwrapChecksums, splitRuns];

/** More than any machine has line numbers. */
const MOST_NUMBERED = 100_000;
/** Each numbered line may be parsed several times. This is forty times what any machine holds. */
const MOST_NUMBERED_TEXT = 2 * MEGABYTE;

const OVERRULED = { clause: "you left it out", isQuiet: true };

const through = (steps: readonly Unwrapper[], rows: readonly Row[], ledger: Ledger): readonly Row[] =>
  steps.reduce((result, step) => step(result, ledger), rows);

const isFromTool = (rows: readonly Row[]): boolean => FAMILIES.some(({ notation }) => notation?.isFromTool?.(rows));

function refuseIfEndless(rows: readonly Row[]): void {
  const numbered = rows.filter(({ text }) => /^\s*\d+ *[a-z?]/i.test(text));
  if (numbered.length > MOST_NUMBERED) {
    throw new UnreadableError("It has over 100,000 numbered lines, more than any machine has line numbers.");
  }
  if (numbered.reduce((size, { text }) => size + text.length, 0) > MOST_NUMBERED_TEXT) {
    throw new UnreadableError("It has over 2 MB of numbered lines, far more than any machine holds.");
  }
}

/** The page as a reader sees it, less its markup and margins. */
export function unwrap(sources: readonly ListingLine[], rulings: Rulings, ledger: Ledger): readonly Row[] {
  refuseIfEndless(sources);
  if (isFromTool(sources)) {
    const rulingFor = ({ fileLine, text }: Row) => rulings[fileLine] ?? (/^\s*\d/.test(text) ? "keep" : undefined);
    return sources.map((row) => ({ ...row, ruling: rulingFor(row) }));
  }
  const rows = sources.map((row) => (rulings[row.fileLine] ? { ...row, ruling: rulings[row.fileLine] } : row));
  return through(WRAPPINGS, rows, ledger);
}

function overruled(rows: readonly Row[], sources: readonly ListingLine[], ledger: Ledger): Row[] {
  const result: Row[] = [];
  for (const row of rows) {
    const { ruling, fileLine } = row;
    if (ruling === "leaveOut") ledger.leaveOut(row, OVERRULED);
    else if (ruling === "verbatim") {
      ledger.forgetChanges(row);
      if (result.at(-1)?.fileLine !== fileLine) result.push({ ...(sources[fileLine - 1] ?? row), ruling });
    } else if (ruling === undefined || isBlank(row)) result.push(row);
    else {
      // Only blank rows may stand between the two that are joined, and they go to the other side.
      const above = ruling === "join" ? result.findLastIndex((each) => !isBlank(each)) : result.length;
      result.splice(above + 1, 0, { ...row, out: undefined });
    }
  }
  return result;
}

function refusal(rows: readonly Row[]): string {
  if (rows.some(({ text }) => /^\s*\d+ +[a-z]/i.test(text))) return "Its numbered lines read as English, not BASIC.";
  return "It has no line that starts with a line number.";
}

/** `page` is what `unwrap` made of `sources`. Throws a `NoListingError` if it holds no program. */
export function findLines(page: readonly Row[], sources: readonly ListingLine[], ledger: Ledger): ListingLine[] {
  refuseIfEndless(page); // markup may have hidden its numbers until now
  const repaired = overruled(through(REPAIRS, page, ledger), sources, ledger);
  for (const row of repaired) if (row.out && isBlank(row)) ledger.leaveOut(row, row.out);
  const rows = select(joinWrapped(dropComments(repaired, ledger), ledger));

  const lines: ListingLine[] = [];
  const used: ListingLine[] = [];
  for (const row of rows) {
    const { fileLine, text, checksum, parts = [], out } = row;
    if (out) for (const each of [row, ...parts]) ledger.leaveOut(each, out);
    else {
      lines.push(checksum === undefined ? { fileLine, text } : { fileLine, text, checksum });
      used.push(row, ...parts.map((part) => ({ ...part, text: "" })));
    }
  }
  ledger.use(used);
  if (lines.length > 0) return lines;
  const account = ledger.account();
  throw new NoListingError(
    account.every(({ outcome }) => outcome === "blank") ? "It is empty." : refusal(rows),
    account,
  );
}
