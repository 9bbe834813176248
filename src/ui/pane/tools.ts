import type { RemoteMachine, Sheet } from "../../worker/index.ts";
import { element } from "../dom.ts";
import { button, sentence } from "./controls.ts";
import type { ListingEditor } from "./listing-editor.ts";
import { goTo, rowOfLine } from "./places.ts";

const numberField = (properties: Partial<HTMLInputElement>) =>
  element("input", { inputMode: "numeric", pattern: "[0-9]+", required: true, autocomplete: "off", ...properties });

function form(submit: () => void, ...children: (Node | string)[]): HTMLFormElement {
  const onsubmit = (event: Event) => {
    event.preventDefault();
    submit();
  };
  return element("form", { onsubmit }, ...children);
}

/** The row above the editor, and the drawer that opens under it. */
export class Tools {
  readonly #line = numberField({ ariaLabel: "Go to line", placeholder: "Go to", enterKeyHint: "go" });
  readonly #proofreaders = element("select", { ariaLabel: "Checksums", title: "A magazine's code beside each line" });
  readonly #drawer = element("div", { className: "drawer", role: "status" });
  readonly root: HTMLElement;

  constructor(
    private readonly machine: RemoteMachine,
    private readonly editor: ListingEditor,
  ) {
    this.#proofreaders.onchange = () => editor.proofreadWith(this.#proofreaders.value || undefined);
    const row = [form(() => this.#goToLine(), this.#line), button("Renumber", () => this.#askForNumbers())];
    this.root = element("div", {}, element("div", { className: "tools" }, ...row, this.#proofreaders), this.#drawer);
  }

  /** A proofreader stays chosen until a listing brings its own. */
  show({ proofreaders, proofreader = this.#proofreaders.value }: Sheet): void {
    const options = proofreaders.map(({ name, title }) => new Option(title, name));
    this.#proofreaders.replaceChildren(new Option("No checksums", ""), ...options);
    this.#proofreaders.value = proofreader;
    this.editor.proofreadWith(proofreader || undefined);
    this.#drawer.replaceChildren();
  }

  askForLine(): void {
    this.#line.focus();
  }

  say(message: string, details: readonly string[] = []): void {
    const list = element("ul", {}, ...details.map((detail) => element("li", {}, sentence(detail))));
    this.#drawer.replaceChildren(element("p", {}, message), this.#closer("Dismiss"), details.length > 0 ? list : "");
  }

  #goToLine(): void {
    const { view } = this.editor;
    const row = rowOfLine(view.state.doc, Number(this.#line.value));
    const at = row?.from ?? view.state.doc.length;
    this.#line.value = "";
    goTo(view, { from: at, to: at });
  }

  #askForNumbers(): void {
    const [start, step] = [numberField({ value: "10" }), numberField({ value: "10" })];
    const fields = [element("label", {}, "From ", start), element("label", {}, "in steps of ", step)];
    const submit = element("button", { className: "link" }, "Renumber the lines");
    const renumber = () => this.#renumber({ start: Number(start.value), step: Number(step.value) });
    this.#drawer.replaceChildren(form(renumber, ...fields, submit, this.#closer("Cancel")));
    start.select();
  }

  async #renumber(numbers: { start: number; step: number }): Promise<void> {
    const result = await this.machine.renumbered(numbers);
    if ("cause" in result) return this.say(result.cause);
    this.editor.replace(result.text.split("\n"));
    this.editor.view.focus();
    if (result.warnings.length > 0) this.say("Renumbered, all but these, given by their old numbers:", result.warnings);
    else this.#drawer.replaceChildren();
  }

  #closer(label: string): HTMLElement {
    return button(label, () => {
      this.#drawer.replaceChildren();
      this.editor.view.focus();
    });
  }
}
