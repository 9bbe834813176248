/** Why the last run stopped: a slip under the line, and a mark on the spot. It stays until that line is edited. */
import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type { Finding, Stop } from "../../listing/check/index.ts";
import { element } from "../dom.ts";
import { button, sentence } from "./controls.ts";
import { applyFix, rowOfLine, spanOf } from "./places.ts";

const setExplanation = StateEffect.define<DecorationSet>();

class Slip extends WidgetType {
  constructor(
    private readonly stop: Stop,
    private readonly finding: Finding | undefined,
    private readonly checked: Text,
  ) {
    super();
  }

  toDOM(view: EditorView): HTMLElement {
    const { message, fix } = this.finding ?? {};
    const footer = element(
      "footer",
      {},
      button("Dismiss", () => clearExplanation(view)),
    );
    if (fix) footer.prepend(button(fix.title, () => applyFix(view, fix, this.checked)));
    const slip = element("div", { role: "alert" }, element("samp", {}, this.stop.message));
    slip.append(message ? element("p", {}, sentence(message)) : "", footer);
    return element("div", { className: "explanation" }, slip);
  }
}

export const explanation = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(shown, { effects, changes, startState }) {
    const fresh = effects.find((each) => each.is(setExplanation));
    if (fresh) return fresh.value;
    if (shown.size === 0) return shown;
    const { from, to } = startState.doc.lineAt(shown.iter().from);
    return changes.touchesRange(from, to) ? Decoration.none : shown.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** With no finding, it can still show the machine's words at the line that they name. */
export function showExplanation(view: EditorView, stop: Stop, finding: Finding | undefined): void {
  const { doc } = view.state;
  const spot = finding ? spanOf(doc, finding) : rowOfLine(doc, stop.line ?? Infinity);
  if (!spot) return;
  const row = doc.lineAt(spot.from);
  const parts = [Decoration.widget({ widget: new Slip(stop, finding, doc), block: true, side: 1 }).range(row.to)];
  const from = Math.max(row.from, Math.min(spot.from, spot.to - 1));
  if (from < spot.to) parts.push(Decoration.mark({ class: "spot" }).range(from, spot.to));
  view.dispatch({
    selection: { anchor: spot.from },
    effects: [setExplanation.of(Decoration.set(parts, true)), EditorView.scrollIntoView(row.to, { y: "center" })],
  });
}

export function clearExplanation(view: EditorView): void {
  if (view.state.field(explanation).size > 0) view.dispatch({ effects: setExplanation.of(Decoration.none) });
}
