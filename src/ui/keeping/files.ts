import "./files.css";
import type { Item, RemoteMachine, Return } from "../../worker/index.ts";
import { download } from "../console/download.ts";
import { element } from "../dom.ts";
import { Leaf } from "../leaf.ts";

const HEADINGS = {
  programs: "Programs",
  files: "Saved from BASIC",
  guests: "Saved by linked programs",
  earlier: "Replaced or scratched",
};
const NOTHING_YET = "Nothing yet. Whatever you type in is kept here, and so is what a program saves.";
const BLOCKED = "This browser's storage cannot be used.";

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function describe({ machine, kind, bytes, inPlay, isCurrent, changed }: Item): HTMLElement {
  const size = bytes !== undefined && `${kind}, ${bytes.toLocaleString("en")} bytes`;
  const state = isCurrent ? "in the machine" : inPlay && "in mid-game";
  const facts = [machine, size, state].filter(Boolean).map((fact) => `${fact} · `);
  return element("small", {}, ...facts, element("time", {}, when.format(changed)));
}

interface FilesEvents {
  closed(): void;
  /** A program was asked to go on from where it was. */
  resumed(outcome: Return): void;
}

/** The dialog that lists all that is stored. */
export class Files {
  readonly #leaf = new Leaf("Your files", "files", () => this.events.closed());
  readonly #shelves = element("div");
  readonly #trouble = element("p", { role: "alert" });

  constructor(
    private readonly machine: RemoteMachine,
    private readonly events: FilesEvents,
  ) {}

  async show(): Promise<void> {
    await this.#attempt(() => this.#list());
    this.#leaf.show(this.#trouble, this.#shelves);
  }

  async #list(): Promise<void> {
    const items = await this.machine.items();
    const sections = Object.entries(HEADINGS).flatMap(([shelf, heading]) => {
      const rows = items.filter((item) => item.shelf === shelf).map((item) => this.#row(item));
      if (rows.length === 0) return [];
      const list = element("ul", { ariaLabel: heading }, ...rows);
      if (shelf === "guests") list.prepend(this.#rowForAll(items.filter((item) => item.shelf === shelf)));
      return shelf === "earlier" || shelf === "guests"
        ? element("details", {}, element("summary", {}, `${heading} (${rows.length})`), list)
        : element("section", {}, element("h3", {}, heading), list);
    });
    this.#shelves.replaceChildren(...(sections.length > 0 ? sections : [element("p", {}, NOTHING_YET)]));
    this.#leaf.closeButton.focus();
  }

  #row(item: Item): HTMLElement {
    const { machine } = this;
    const row = element("li", {}, element("strong", {}, item.name), describe(item));
    const actions = element("footer");
    const canOpen = item.kind === "program" && !item.isCurrent;
    const offered: [boolean | undefined, string, () => unknown][] = [
      [canOpen, item.inPlay ? "Resume" : "Open", () => this.#open(item)],
      [canOpen && item.inPlay, "Restart", () => this.#open(item, { afresh: true })],
      [item.shelf === "earlier", "Restore", () => machine.restore(item).then(() => this.#list())],
      [item.shelf !== "earlier", "Rename", () => this.#askName(item, actions)],
      [true, "Download", () => machine.download(item).then((file) => file && download(file.name, file.bytes))],
      [true, "Delete", () => this.#askToDelete([item], actions)],
    ];
    actions.append(...offered.filter(([applies]) => applies).map(([, label, act]) => this.#button(label, act)));
    row.append(actions);
    return row;
  }

  /** A linked program may have left hundreds. */
  #rowForAll(items: readonly Item[]): HTMLElement {
    const actions = element("footer");
    actions.append(this.#button("Delete them all", () => this.#askToDelete(items, actions)));
    return element("li", {}, actions);
  }

  async #open(item: Item, options?: { afresh: boolean }): Promise<void> {
    const outcome = await this.machine.open(item, options);
    this.#leaf.shut();
    if (outcome === "nothing" || (item.inPlay && !options?.afresh)) this.events.resumed(outcome);
  }

  #askName(item: Item, actions: HTMLElement): void {
    const field = element("input", { value: item.name, ariaLabel: "New name", autocomplete: "off" });
    field.addEventListener("input", () => field.setCustomValidity(""));
    this.#ask(actions, [field, element("button", {}, "Rename")], async () => {
      const complaint = await this.machine.rename(item, field.value);
      if (complaint === undefined) return this.#list();
      field.setCustomValidity(complaint);
      field.reportValidity();
    });
    field.select();
  }

  #askToDelete(items: readonly Item[], actions: HTMLElement): void {
    this.#ask(actions, [element("button", {}, "Delete for good")], async () => {
      for (const item of items) await this.machine.remove(item);
      await this.#list();
    });
  }

  /** Puts a form in place of a row's actions. */
  #ask(actions: HTMLElement, controls: readonly HTMLElement[], submit: () => Promise<void>): void {
    const cancel = this.#button("Cancel", () => {
      form.replaceWith(actions);
      actions.querySelector("button")?.focus();
    });
    const form = element("form", {}, ...controls, cancel);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#attempt(submit);
    });
    actions.replaceWith(form);
    controls[0]?.focus();
  }

  #button(label: string, act: () => unknown): HTMLButtonElement {
    return element("button", { type: "button", onclick: () => this.#attempt(act) }, label);
  }

  async #attempt(act: () => unknown): Promise<void> {
    this.#trouble.textContent = "";
    try {
      await act();
    } catch (error) {
      this.#trouble.textContent = error instanceof Error && error.name === "UnfetchedError" ? error.message : BLOCKED;
    }
  }
}
