import { isolateHistory } from "@codemirror/commands";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import type { Stop } from "../../listing/check/index.ts";
import { withChanges } from "../../listing/editing/rows.ts";
import type { RemoteMachine, Sheet } from "../../worker/index.ts";
import { checksumMargin, showChecksums } from "./checksums.ts";
import { editing, type Habits } from "./editing.ts";
import { clearExplanation, explanation, showExplanation } from "./explanation.ts";
import { Findings } from "./findings.ts";
import { highlighting } from "./highlighting.ts";
import { changeTo, rowsOf } from "./places.ts";

/** A line is not found fault with while it is being typed. */
const TYPING_PAUSE_MS = 600;

/** The editor, kept in step with the worker's draft: every edit goes there at once, and the findings come back. */
export class ListingEditor {
  readonly view = new EditorView({ extensions: [explanation, EditorState.readOnly.of(true)] });
  readonly findings = new Findings(this.view);
  readonly #lock = new Compartment();
  readonly #guest = new Compartment();
  #guestExtension: Extension = [];
  #proofreader: string | undefined;
  #pause: number | undefined;

  constructor(
    private readonly machine: RemoteMachine,
    private readonly habits: Habits,
  ) {}

  /** For while it is not known which machine an edit would be meant for. */
  lock(): void {
    this.view.dispatch({ effects: this.#lock.reconfigure(EditorState.readOnly.of(true)) });
  }

  show({ text, machine, needsBothCases }: Sheet): void {
    const typesCapitals = () => !needsBothCases && this.habits.typesCapitals();
    const extensions: Extension = [
      editing({ ...this.habits, typesCapitals }),
      highlighting(machine),
      this.#guest.of(this.#guestExtension),
      checksumMargin,
      explanation,
      this.#lock.of([]),
      EditorView.updateListener.of((update) => this.#edited(update)),
    ];
    this.view.setState(EditorState.create({ doc: text, extensions }));
    this.view.scrollDOM.scrollTop = 0;
  }

  /** Adds to the editor, whichever machine's listing it shows, in place of what was added before. */
  extend(extension: Extension): void {
    this.#guestExtension = extension;
    this.view.dispatch({ effects: this.#guest.reconfigure(extension) });
  }

  proofreadWith(proofreader: string | undefined): void {
    this.#proofreader = proofreader;
    void this.#review();
  }

  /** Takes in what was typed, loaded or erased at the machine. */
  async catchUp(): Promise<void> {
    const changes = await this.machine.takeChanges();
    if (changes.size > 0) this.replace(withChanges(rowsOf(this.view.state.doc), changes));
    else await this.#review();
  }

  /** As one step, which can be undone. */
  replace(rows: readonly string[]): void {
    this.view.dispatch({ changes: changeTo(this.view.state.doc, rows), annotations: isolateHistory.of("full") });
  }

  async explain(stop: Stop): Promise<void> {
    const { doc } = this.view.state;
    const finding = await this.machine.explain(stop);
    if (doc === this.view.state.doc) showExplanation(this.view, stop, finding);
  }

  #edited({ docChanged, state, transactions }: ViewUpdate): void {
    if (!docChanged) return;
    void this.machine.edit(state.doc.toString());
    const isTyping = transactions.some((each) => each.isUserEvent("input.type") || each.isUserEvent("delete"));
    clearTimeout(this.#pause);
    this.#pause = window.setTimeout(() => this.#review(), isTyping ? TYPING_PAUSE_MS : 0);
  }

  async #review(): Promise<void> {
    const { doc, readOnly } = this.view.state;
    if (readOnly) return;
    const { findings, checksums, hasFailed } = await this.machine.review(this.#proofreader);
    if (doc !== this.view.state.doc) return;
    if (!hasFailed) clearExplanation(this.view);
    this.findings.show(findings);
    this.view.dispatch({ effects: showChecksums(doc, checksums) });
  }
}
