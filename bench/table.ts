export type Row = readonly (string | number | undefined)[];

/** "6.3x", or nothing if a peer is missing. */
export function ratio(ours: number | undefined, theirs: number | undefined, digits = 1): string | undefined {
  return ours && theirs ? `${(ours / theirs).toFixed(digits)}x` : undefined;
}

const text = (cell: Row[number]): string =>
  typeof cell === "number" ? Math.round(cell).toLocaleString("en") : (cell ?? "-");

/** Prints Markdown, ready for docs/performance.md. All columns but the first are set to the right. */
export function printTable(title: string, heads: readonly string[], rows: readonly Row[]): void {
  const cells = rows.map((row) => row.map(text));
  const widths = heads.map((head, column) => Math.max(head.length, 3, ...cells.map((row) => row[column]?.length ?? 0)));
  const rule = widths.map((width, column) => (column ? ":" : "").padStart(width, "-"));
  const line = (row: readonly string[]): string =>
    `| ${widths.map((width, column) => (row[column] ?? "")[column ? "padStart" : "padEnd"](width)).join(" | ")} |`;
  console.log(`\n### ${title}\n\n${[heads, rule, ...cells].map(line).join("\n")}`);
}
