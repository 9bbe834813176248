import type { Ledger, Reason, Ruling } from "../account.ts";
import type { ListingLine } from "../listing.ts";

/** A row of the page on its way to being a line of the program. Several may come from one line of the file. */
export interface Row extends ListingLine {
  /** Set once it is known to be no part of the program. */
  readonly out?: Reason;
  readonly ruling?: Ruling;
  /** Whether a checksum showed that a line ends with this row. */
  readonly closesLine?: boolean;
  /** The rows that were joined on to it. */
  readonly parts?: readonly Row[];
}

/** Takes one kind of wrapping off a page. It hands back the same rows if the page has none. */
export type Unwrapper = (rows: readonly Row[], ledger: Ledger) => readonly Row[];

export const isBlank = ({ text }: Row): boolean => !/\S/.test(text);

export function rewritten(row: Row, text: string, reason: Reason, ledger: Ledger): Row {
  if (text === row.text) return row;
  ledger.change(row, reason);
  return /\S/.test(text) ? { ...row, text } : { ...row, text: "", out: row.out ?? ONLY_LAYOUT };
}

export const ONLY_LAYOUT: Reason = { clause: "it is only the page's layout", isQuiet: true };

/** Cuts a list wherever an item does not go on from the one before. */
export function runsOf<T>(items: readonly T[], goesOn: (before: T, item: T) => boolean): T[][] {
  const runs: T[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && goesOn(run.at(-1) as T, item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}
