import type { ListingLine } from "../listing.ts";

const ROW = /^\s*(\d+) +([A-P]{2})$/;

/** With fewer, they may be slips: `20 IF`, or `30 ON`. */
const FEWEST_ROWS = 2;

/** Transcriptions of Ahoy! keep its codes apart, as rows like `20 FJ`. Typed in, each would replace its line. */
export function takeCodeTable(rows: readonly ListingLine[]): readonly ListingLine[] {
  const codes = new Map(
    rows.flatMap(({ text }) => {
      const [, number, code] = ROW.exec(text) ?? [];
      return code === undefined ? [] : [[Number(number), code] as const];
    }),
  );
  if (codes.size < FEWEST_ROWS) return rows;
  const codeFor = ({ text }: ListingLine): string | undefined => codes.get(Number.parseInt(text, 10));
  const lines = rows.filter(({ text }) => !ROW.test(text));
  if (lines.filter(codeFor).length < FEWEST_ROWS) return rows;
  return lines.map((line) => (codeFor(line) ? { ...line, checksum: codeFor(line) } : line));
}
