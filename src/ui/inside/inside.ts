import "./styles/index.css";
import type { Text } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Move, RemoteMachine, Sight } from "../../worker/index.ts";
import { element } from "../dom.ts";
import { button } from "../pane/controls.ts";
import type { ListingEditor } from "../pane/listing-editor.ts";
import { lineAt, marking, rowOf, showMarks } from "./marks.ts";
import { Processor } from "./processor.ts";
import { setText } from "./redraw.ts";
import { Rewind } from "./rewind.ts";
import { Variables } from "./variables.ts";
import type { View } from "./view.ts";

const BETWEEN_LOOKS_MS = 100;

const REFUSALS = {
  edited: "The program has changed since then, and going back would undo that.",
  forgotten: "That question is too long ago.",
};

function statusOf({ knowsRom, phase, line, halt, isStepping }: Sight): string {
  if (!knowsRom) return "This game began on an older ROM. Open its listing afresh to look inside.";
  const place = line === undefined ? "" : ` at ${line}`;
  if (halt) return `${halt === "breakpoint" ? "Breakpoint" : "Paused"}${place}`;
  if (phase === "prompt" || phase === "ended") return "Not running";
  if (phase === "running") return "Running";
  return `Asking${place}${isStepping ? ", then pausing" : ""}`;
}

/** "Look inside": a panel below the listing, and marks in it. While it is shut it does nothing, and nor does the ROM. */
export class Inside {
  readonly root = element("section", { className: "inside", ariaLabel: "Inside the program", hidden: true });
  readonly #pause = button("Pause", () => this.#pauseOrGoOn(), "F8");
  readonly #breakpoint = button("Breakpoint", () => this.#toggleAtCursor(), "At the cursor's line (F9)");
  readonly #status = element("p", { role: "status" });
  readonly #tabs = new Map<View, HTMLButtonElement>();
  readonly #body = element("div", { className: "body", tabIndex: 0, role: "group" });
  readonly #variables: Variables;
  #view: View;
  #sight: Sight | undefined;
  #remark: string | undefined;
  #restsAt: string | undefined;
  #followed: Text | undefined;
  #nextLook: number | undefined;
  #opening = new AbortController();

  /** `attend` gives the keys back to the machine. */
  constructor(
    private readonly machine: RemoteMachine,
    private readonly editor: ListingEditor,
    private readonly attend: () => void,
  ) {
    this.#variables = new Variables(editor.view, () => this.#look());
    this.#view = this.#variables;
    const rewind = new Rewind((id) => this.#rewind(id));
    for (const view of [this.#variables, rewind, new Processor(() => this.#move("stepInstruction"))]) {
      const onclick = () => this.#turnTo(view);
      this.#tabs.set(view, element("button", { type: "button", className: "tab", onclick }, view.title));
    }
    const keys = [this.#pause, button("Step", () => this.#move("step"), "Run one line (F10)"), this.#breakpoint];
    for (const key of keys) key.className = "pill";
    const transport = element("div", { className: "transport" }, ...keys, this.#status);
    this.root.append(transport, element("div", { className: "tabs" }, ...this.#tabs.values()), this.#body);
  }

  open(): void {
    this.close();
    this.#opening = new AbortController();
    const { signal } = this.#opening;
    this.root.hidden = false;
    this.editor.extend(marking((line) => this.#toggle(line)));
    document.addEventListener("keydown", (event) => this.#shortcut(event), { capture: true, signal });
    document.addEventListener("visibilitychange", () => this.#look(), { signal });
    this.#turnTo(this.#view);
    this.#pause.focus();
  }

  close(): void {
    if (this.root.hidden) return;
    this.root.hidden = true;
    this.#opening.abort();
    this.#restsAt = undefined;
    this.editor.extend([]);
    void this.machine.lookAway();
  }

  #turnTo(view: View): void {
    this.#view = view;
    this.#remark = undefined;
    for (const [each, tab] of this.#tabs) tab.ariaPressed = `${each === view}`;
    this.#body.ariaLabel = view.title;
    this.#body.replaceChildren(view.root);
    void this.#look();
  }

  async #look(): Promise<void> {
    clearTimeout(this.#nextLook);
    if (this.root.hidden || document.hidden) return;
    const view = this.#view;
    const sight = await this.machine.look(view.interest);
    if (this.root.hidden || view !== this.#view) return;
    this.#show(sight);
    clearTimeout(this.#nextLook);
    this.#nextLook = window.setTimeout(() => this.#look(), BETWEEN_LOOKS_MS);
  }

  #show(sight: Sight): void {
    const { view } = this.editor;
    if (sight.phase !== this.#sight?.phase) this.#remark = undefined;
    this.#sight = sight;
    this.#view.show(sight);
    setText(this.#status, this.#remark ?? statusOf(sight));
    setText(this.#pause, sight.halt || sight.isStepping ? "Continue" : "Pause");
    this.#breakpoint.ariaPressed = `${sight.breakpoints.has(this.#lineAtCursor() ?? -1)}`;
    const chosen = this.#view === this.#variables ? this.#variables.chosen : undefined;
    view.dispatch({ effects: showMarks.of({ ...sight, chosen }) });
    this.#followLine(sight);
  }

  /** The listing scrolls only when the program comes to rest, and never under someone who is editing it. */
  #followLine({ phase, halt, line, counts }: Sight): void {
    const { view } = this.editor;
    const row = halt || phase !== "running" ? rowOf(view.state, line) : undefined;
    const restsAt = row && `${line} ${counts.get(line ?? -1)}`;
    const hasMoved = restsAt !== this.#restsAt;
    if (row && (view.hasFocus ? halt && hasMoved : hasMoved || view.state.doc !== this.#followed)) {
      const selection = view.hasFocus ? undefined : { anchor: row.from };
      view.dispatch({ selection, effects: EditorView.scrollIntoView(row.from, { y: "center" }) });
    }
    this.#restsAt = restsAt;
    this.#followed = view.state.doc;
  }

  #shortcut(event: KeyboardEvent): void {
    const act = { F8: () => this.#pauseOrGoOn(), F9: () => this.#toggleAtCursor(), F10: () => this.#move("step") }[
      event.key
    ];
    // A Commodore has an F8 of its own.
    if (!act || (event.key === "F8" && !this.root.parentElement?.contains(document.activeElement))) return;
    event.preventDefault();
    event.stopPropagation();
    act();
  }

  #pauseOrGoOn(): void {
    void this.#move(this.#sight?.halt || this.#sight?.isStepping ? "resume" : "pause");
  }

  async #move(move: Move): Promise<void> {
    this.#remark = undefined;
    await this.machine.move(move);
    await this.#look();
  }

  #lineAtCursor(): number | undefined {
    const { state } = this.editor.view;
    return lineAt(state, state.selection.main.head);
  }

  #toggleAtCursor(): void {
    void this.#toggle(this.#lineAtCursor());
  }

  async #toggle(line: number | undefined): Promise<void> {
    if (line !== undefined) await this.machine.toggleBreakpoint(line);
    await this.#look();
  }

  async #rewind(id: number): Promise<void> {
    const outcome = await this.machine.rewind(id);
    if (outcome === "done") this.attend();
    this.#remark = outcome === "done" ? undefined : REFUSALS[outcome];
    this.#restsAt = undefined;
    await this.#look();
  }
}
