/** What "Look inside" draws in the listing: the running line, a variable's places, and the margin. */
import { type EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, GutterMarker, gutter } from "@codemirror/view";
import type { Mention, References } from "../../listing/check/cross-reference.ts";
import { numberOf } from "../../listing/editing/rows.ts";
import type { Sight } from "../../worker/index.ts";
import { element } from "../dom.ts";
import { rowOfLine, spanOf } from "../pane/places.ts";

export type Marks = Pick<Sight, "line" | "halt" | "counts" | "breakpoints"> & { readonly chosen?: References };

const COMPACT = new Intl.NumberFormat("en", { notation: "compact" });
const LARGEST_EXACT = 99_999;

export const showMarks = StateEffect.define<Marks>();

const marks = StateField.define<Marks | undefined>({
  create: () => undefined,
  // An edit moves the variable's places, until they are found again.
  update: (shown, { effects, docChanged }) =>
    effects.find((each) => each.is(showMarks))?.value ??
    (docChanged && shown ? { ...shown, chosen: undefined } : shown),
});

class Tally extends GutterMarker {
  readonly #text: string;

  constructor(
    count: number,
    private readonly isBreakpoint: boolean,
  ) {
    super();
    this.#text = count > LARGEST_EXACT ? COMPACT.format(count) : `${count || ""}`;
  }

  override eq(other: Tally): boolean {
    return other.#text === this.#text && other.isBreakpoint === this.isBreakpoint;
  }

  override toDOM(): Node {
    const title = `${this.isBreakpoint ? "Clear the" : "Set a"} breakpoint (F9)`;
    return element("span", { className: this.isBreakpoint ? "tally breakpoint" : "tally", title }, this.#text);
  }
}

/** The row that holds just this line. */
export function rowOf({ doc }: EditorState, line: number | undefined) {
  const row = line === undefined ? undefined : rowOfLine(doc, line);
  return row && numberOf(row.text) === line ? row : undefined;
}

export const lineAt = ({ doc }: EditorState, offset: number): number | undefined => numberOf(doc.lineAt(offset).text);

function decorate(state: EditorState): DecorationSet {
  const { line, halt, chosen } = state.field(marks) ?? {};
  const row = rowOf(state, line);
  const mark = (mentions: readonly Mention[] = [], name: string) =>
    mentions.map((mention) => {
      const { from, to } = spanOf(state.doc, mention);
      return Decoration.mark({ class: name }).range(from, to);
    });
  const running = row ? [Decoration.line({ class: halt ? "running held" : "running" }).range(row.from)] : [];
  const sets = mark(chosen && [...chosen.dimensions, ...chosen.sets], "is-set");
  return Decoration.set([...running, ...sets, ...mark(chosen?.reads, "is-read")], true);
}

export function marking(toggleBreakpoint: (line: number | undefined) => void): Extension {
  const margin = gutter({
    class: "tallies",
    lineMarker({ state }, { from }) {
      const [shown, line] = [state.field(marks), lineAt(state, from)];
      return shown && line !== undefined ? new Tally(shown.counts.get(line) ?? 0, shown.breakpoints.has(line)) : null;
    },
    lineMarkerChange: ({ startState, state }) => startState.field(marks, false) !== state.field(marks, false),
    domEventHandlers: {
      // Not `click`, which is lost if the count changes under the pointer.
      mousedown({ state }, { from }) {
        toggleBreakpoint(lineAt(state, from));
        return true;
      },
    },
  });
  return [marks, margin, EditorView.decorations.compute([marks, "doc"], decorate)];
}
