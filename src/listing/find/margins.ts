/** What stands to the left of the line numbers: a mail's quoting, bullets and prompts, and a viewer's own count. */
import { isCode } from "./likeness.ts";
import { isBlank, ONLY_LAYOUT, type Row, rewritten, runsOf, type Unwrapper } from "./row.ts";

const QUOTING = /^(?: {0,8}>){1,20} ?/;

/** A run of rows at a time, so that a `>` that a wrapped line happens to start with stays. */
export const unwrapQuoting: Unwrapper = (rows, ledger) => {
  const isQuoted = ({ text }: Row): boolean => QUOTING.test(text);
  if (!rows.some(isQuoted)) return rows;
  const unquoted = ({ text }: Row): string => text.replace(QUOTING, "");
  return runsOf(rows, (before, row) => isQuoted(before) === isQuoted(row)).flatMap((run) => {
    if (!isQuoted(run[0] as Row) || (run.length < 2 && !run.some((row) => isCode(unquoted(row))))) return run;
    return run.map((row) => rewritten(row, unquoted(row), { clause: "quoting taken off" }, ledger));
  });
};

/** With the dot that Ahoy! set before each number, the Apple II's prompt, and the plus of a patch. */
const BULLET = /^\s*(?:[•·◦▪‣\]+|]|[*-] )\s*(?=\d)/;

export const unwrapBullets: Unwrapper = (rows, ledger) => {
  const isBulleted = ({ text }: Row): boolean => BULLET.test(text) && isCode(text.replace(BULLET, ""));
  // An article may cite a few lines in a list, and a wrapped line may go on with a plus.
  const bulleted = rows.filter(isBulleted).length;
  if (bulleted === 0 || bulleted <= rows.filter(({ text }) => isCode(text)).length) return rows;
  return rows.map((row) => rewritten(row, row.text.replace(BULLET, ""), { clause: "bullet taken off" }, ledger));
};

const GUTTER = /^\s*(\d{1,7})(?: {0,4}[|│:→] ?|[.)]?(?: |$))/;
const ALONE = /^\s*\d{1,7}\s*$/;
/** Fewer bare numbers in a row may be deletions. */
const FEWEST_ALONE = 3;

const countOf = ({ text }: Row): number => Number(GUTTER.exec(text)?.[1]);
const countsOn = (before: Row, row: Row): boolean => countOf(row) === countOf(before) + 1;

/** A gutter counts up by one, and has the program's own numbers after it, or has rows to itself. */
export const unwrapGutter: Unwrapper = (rows, ledger) => {
  const rest = ({ text }: Row): string => text.replace(GUTTER, "");
  const beside = runsOf(
    rows.filter((row) => !isBlank(row) && !Number.isNaN(countOf(row))),
    countsOn,
  ).filter((run) => run.length > 1 && run.filter((row) => isCode(rest(row))).length >= Math.min(2, run.length - 1));
  const alone = runsOf(
    rows.filter(({ text }) => ALONE.test(text)),
    countsOn,
  ).filter((run) => run.length >= FEWEST_ALONE);
  if (beside.length + alone.length === 0) return rows;

  const [counted, counts] = [new Set(beside.flat()), new Set(alone.flat())];
  return rows.flatMap((row) => {
    if (counted.has(row)) return rewritten(row, rest(row), { clause: "a viewer's row number taken off" }, ledger);
    if (!counts.has(row)) return row;
    ledger.leaveOut(row, { ...ONLY_LAYOUT, clause: "it is a viewer's row number" });
    return row.ruling ? row : [];
  });
};

const DOTTED = /^(\s*\d{1,5})[.)](?= )/;

/** A word processor takes a listing for a numbered list. Beside a listing, a list holds the steps for running it. */
export const unwrapList: Unwrapper = (rows, ledger) => {
  const undotted = (text: string): string => text.replace(DOTTED, "$1");
  const dotted = rows.filter(({ text }) => DOTTED.test(text) && isCode(undotted(text)));
  if (dotted.length < 2 || rows.some(({ text }) => isCode(text))) return rows;
  return rows.map((row) =>
    rewritten(row, undotted(row.text), { clause: "the dot after its number taken off" }, ledger),
  );
};
