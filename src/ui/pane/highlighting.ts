/** Colours the rows in view, by the same lexer that the checker reads them with. */
import { type Extension, RangeSetBuilder } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import { type Dialect, dialectOf, parseLine } from "../../listing/dialects/index.ts";

const NAMED_KEY = /\{[^{}"]+\}/g;
const namedKey = Decoration.mark({ class: "token-key" });

/** A folded row goes on under its own text, as in a magazine. */
const hanging = (columns: number) => Decoration.line({ attributes: { style: `--hang: ${columns}ch` } });

function decorate({ state, viewport }: EditorView, dialect: Dialect) {
  const marks = new RangeSetBuilder<Decoration>();
  for (let at = viewport.from; at <= viewport.to; ) {
    const row = state.doc.lineAt(at);
    const { tokens, number } = parseLine(row.text, dialect);
    at = row.to + 1;
    if (number === undefined) continue;
    marks.add(row.from, row.from, hanging(`${number} `.length));
    for (const { kind, from, to } of tokens) {
      if (kind === "name" || kind === "symbol" || from === to) continue;
      const start = row.from + from;
      marks.add(start, row.from + to, Decoration.mark({ class: `token-${kind}` }));
      for (const { index, 0: name } of row.text.slice(from, to).matchAll(NAMED_KEY)) {
        marks.add(start + index, start + index + name.length, namedKey);
      }
    }
  }
  return marks.finish();
}

export function highlighting(machine: string): Extension {
  const dialect = dialectOf(machine);
  return EditorView.decorations.of((view) => decorate(view, dialect));
}
