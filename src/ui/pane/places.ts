/** Between the checker's rows and columns, BASIC's line numbers, and offsets in the editor. */
import type { ChangeSpec, Line, Text } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Fix, Range } from "../../listing/check/index.ts";
import { numberOf } from "../../listing/editing/rows.ts";

export interface Span {
  readonly from: number;
  readonly to: number;
}

export function spanOf(doc: Text, { fileLine, column, endColumn }: Range): Span {
  const row = doc.line(Math.min(fileLine, doc.lines));
  const offset = (at: number) => Math.min(row.from + at - 1, row.to);
  return { from: offset(column), to: offset(endColumn) };
}

export const rowsOf = (doc: Text): string[] => doc.toJSON();

/** The row of that line, or else of the next one up. */
export function rowOfLine(doc: Text, wanted: number): Line | undefined {
  const numbers = rowsOf(doc).map((row) => numberOf(row) ?? -1);
  const nearest = numbers.reduce((best, number) => (number >= wanted ? Math.min(best, number) : best), Infinity);
  return nearest === Infinity ? undefined : doc.line(numbers.lastIndexOf(nearest) + 1);
}

export function goTo(view: EditorView, { from, to }: Span): void {
  view.dispatch({ selection: { anchor: from, head: to }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
  view.focus();
}

/** `checked` is the text that the fix was worked out for. It is not made if its own rows have changed since. */
export function applyFix(view: EditorView, { edits }: Fix, checked: Text): void {
  const { doc } = view.state;
  const isStale = edits.some(({ fileLine: row }) => row > doc.lines || doc.line(row).text !== checked.line(row).text);
  if (isStale) return;
  const changes = edits.map((edit) => ({ ...spanOf(doc, edit), insert: edit.text }));
  const selection = { anchor: changes[0]?.from ?? 0 };
  view.dispatch({ changes, selection, scrollIntoView: true, userEvent: "fix" });
  view.focus();
}

/** Replaces only the rows from the first that differs to the last, so that the cursor and the scroll stay put. */
export function changeTo(doc: Text, rows: readonly string[]): ChangeSpec {
  const old = rowsOf(doc);
  if (old.length === rows.length) {
    return rows.flatMap((insert, index) => {
      const { from, to, text } = doc.line(index + 1);
      return text === insert ? [] : { from, to, insert };
    });
  }
  const most = Math.min(old.length, rows.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === rows[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === rows.at(-1 - tail)) tail++;
  const from = old.slice(0, head).join("\n").length;
  const kept = old.slice(old.length - tail).join("\n").length;
  const text = rows.join("\n");
  return { from, to: doc.length - kept, insert: text.slice(from, text.length - kept) };
}
