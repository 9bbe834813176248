/** From offsets in a line as it was read to places in the file, where it may be indented, quoted or folded. */
import type { Span } from "../syntax/tree.ts";
import type { Edit, Finding, Fix, Range } from "./finding.ts";
import type { Line } from "./program.ts";
import type { Report } from "./rule.ts";

/** A line is not folded over more rows than this. */
const MOST_ROWS = 12;
/** How far to look past markup for the next few characters of the line. */
const LOOK_AHEAD = 80;
const LOOK_FOR = 3;

/** Where each offset of `text` lies in `source`, which holds it with some characters added or respelt. */
function align(text: string, source: string, start: number): number[] {
  let at = start;
  const offsets = Array.from({ length: text.length }, (_, index) => {
    if (text.charAt(index).toUpperCase() !== source.charAt(at).toUpperCase()) {
      const coming = source.slice(at, at + LOOK_AHEAD);
      const ahead = coming.indexOf(text.slice(index, index + LOOK_FOR));
      // One character may have become several, as an ellipsis does.
      if (ahead < 0 && /^[!-~]/.test(coming)) return at;
      at += ahead >= 0 ? ahead : (/^\n\s*/.exec(coming)?.[0].length ?? 0);
    }
    return Math.min(at++, source.length);
  });
  return [...offsets, Math.min(at, source.length)];
}

function rangeOf({ text, fileLine, tokens }: Line, { from, to }: Span, rows: readonly string[]): Range {
  const row = rows[fileLine - 1] ?? "";
  const exact = row.indexOf(text);
  const start = row.indexOf(text.slice(0, tokens[0]?.to));
  if (exact >= 0 || start < 0) {
    const margin = Math.max(exact, 0) + 1;
    return { fileLine, column: margin + from, endColumn: margin + to };
  }
  const source = rows.slice(fileLine - 1, fileLine - 1 + MOST_ROWS).join("\n");
  const offsets = align(text.slice(0, to + LOOK_FOR), source, start);
  const [first = 0, last = 0] = [offsets[from], offsets[to - 1]];
  const above = source.slice(0, first).split("\n");
  const column = (above.at(-1)?.length ?? 0) + 1;
  const [covered = ""] = source.slice(first, from === to ? first : last + 1).split("\n", 1);
  return { fileLine: fileLine + above.length - 1, column, endColumn: column + covered.length };
}

/** A fix is offered only if the file has what it replaces, at the place that was worked out. */
function fixOf({ fix }: Report, rows: readonly string[]): Fix | undefined {
  const edits: Edit[] = [];
  for (const { line, from, to, text } of fix?.changes ?? []) {
    const range = rangeOf(line, { from, to }, rows);
    const context = from === to ? 1 : 0;
    const found = rows[range.fileLine - 1]?.slice(range.column - 1 - context, range.endColumn - 1);
    if (rows.length > 0 && found?.toUpperCase() !== line.text.slice(from - context, to).toUpperCase()) return undefined;
    edits.push({ ...range, text });
  }
  return fix && { title: harmless(fix.title), edits };
}

const harmless = (text: string): string => text.replace(/[\p{Control}\p{Format}\p{Private_Use}]/gu, "?");

export function findingOf(report: Report, rows: readonly string[]): Finding {
  const { severity, rule, line, span } = report;
  const message = harmless(line.number === undefined ? report.message : `in line ${line.number}, ${report.message}`);
  const fix = fixOf(report, rows);
  return { severity, rule, line: line.number, ...rangeOf(line, span, rows), message, ...(fix && { fix }) };
}
