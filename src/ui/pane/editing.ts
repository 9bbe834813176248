/** How the editor takes keys and pastes. */
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { lintKeymap } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import { drawSelection, EditorView, highlightActiveLine, keymap, placeholder } from "@codemirror/view";

export interface Habits {
  typesCapitals(): boolean;
  /** Is given several rows that are pasted over all that the editor holds. They may well be a whole page. */
  pasteListing(text: string): void;
}

const capitals = ({ typesCapitals }: Habits) =>
  EditorView.inputHandler.of((view, from, to, text) => {
    if (view.composing || !/[a-z]/.test(text) || !typesCapitals()) return false;
    const insert = text.replace(/[a-z]/g, (letter) => letter.toUpperCase());
    const selection = { anchor: from + insert.length };
    view.dispatch({ changes: { from, to, insert }, selection, scrollIntoView: true, userEvent: "input.type" });
    return true;
  });

const transfers = ({ pasteListing }: Habits) =>
  EditorView.domEventHandlers({
    // A file is for the page, which can read any kind.
    drop: ({ dataTransfer }) => dataTransfer?.types.includes("Files"),
    paste({ clipboardData }, { state }) {
      const text = clipboardData?.getData("text/plain") ?? "";
      const { from, to } = state.selection.main;
      const isWhole = /[\r\n]/.test(text.trim()) && (state.sliceDoc(0, from) + state.sliceDoc(to)).trim() === "";
      if (isWhole) pasteListing(text);
      return isWhole;
    },
  });

export const editing = (habits: Habits): Extension => [
  history(),
  drawSelection(),
  highlightActiveLine(),
  placeholder("Type numbered lines here, then press Run."),
  keymap.of([...defaultKeymap, ...historyKeymap, ...lintKeymap.filter(({ key }) => key === "F8")]),
  capitals(habits),
  transfers(habits),
  EditorView.lineWrapping,
  EditorView.darkTheme.of(true),
  EditorView.contentAttributes.of({ "aria-label": "Program", tabindex: "0" }),
];
