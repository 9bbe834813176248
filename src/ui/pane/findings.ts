/** The checker's findings: marks in the text, and a list beneath it. */
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import type { Finding } from "../../listing/check/index.ts";
import { element } from "../dom.ts";
import { count } from "../wording.ts";
import { button, sentence } from "./controls.ts";
import { applyFix, goTo, spanOf } from "./places.ts";

const MOST_LISTED = 200;

function tally(findings: readonly Finding[]): string {
  const counts = (["error", "warning"] as const).flatMap((kind) => {
    const { length } = findings.filter(({ severity }) => severity === kind);
    return length > 0 ? count(length, kind) : [];
  });
  return counts.join(", ") || "Nothing amiss";
}

export class Findings {
  readonly #summary = element("summary", { ariaLive: "polite" });
  readonly #list = element("ul", { ariaLabel: "Findings" });
  readonly root = element("details", { className: "findings", hidden: true }, this.#summary, this.#list);

  constructor(private readonly view: EditorView) {
    this.root.open = matchMedia("(width >= 56rem)").matches;
  }

  /** They must be for the text as it now stands. */
  show(findings: readonly Finding[]): void {
    const { state } = this.view;
    const diagnostics = findings.map((finding) => this.#diagnostic(finding, state.doc));
    this.view.dispatch(setDiagnostics(state, diagnostics));

    const errorsFirst = findings.toSorted((a, b) => a.severity.localeCompare(b.severity));
    this.#list.replaceChildren(...errorsFirst.slice(0, MOST_LISTED).map((finding) => this.#item(finding, state.doc)));
    if (this.#summary.textContent !== tally(findings)) this.#summary.textContent = tally(findings);
    this.root.dataset.worst = errorsFirst[0]?.severity ?? "none";
    this.root.hidden = state.doc.length === 0;
  }

  #diagnostic({ severity, rule, message, fix, ...place }: Finding, checked: Text): Diagnostic {
    const actions = fix ? [{ name: fix.title, apply: () => applyFix(this.view, fix, checked) }] : [];
    // A wrong checksum shows in the margin, and a mark on all of the line would hide the one on the slip itself.
    const endColumn = rule === "checksum" ? place.column + `${place.line}`.length : place.endColumn;
    return { ...spanOf(checked, { ...place, endColumn }), severity, message: sentence(message), actions };
  }

  #item({ severity, message, fix, ...place }: Finding, checked: Text): HTMLElement {
    const onclick = () => goTo(this.view, spanOf(this.view.state.doc, place));
    const words = element("button", { type: "button", className: "words", onclick }, sentence(message));
    const remedy = fix ? button(fix.title, () => applyFix(this.view, fix, checked)) : "";
    return element("li", { className: severity }, words, remedy);
  }
}
