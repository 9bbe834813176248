import type { Fate, Ruling, Rulings } from "../../listing/index.ts";
import { element } from "../dom.ts";
import { count } from "../wording.ts";
import { button, sentence } from "./controls.ts";

const OUTCOMES = { kept: "kept", changed: "changed", leftOut: "left out", blank: "blank" } as const;

const RULINGS: Readonly<Record<Ruling, string>> = {
  keep: "Keep",
  verbatim: "Keep as it stood",
  join: "Join to the line above",
  leaveOut: "Leave out",
};

/** Rows are made only when they are asked for, and so many at a time: a text can have a million. */
const BATCH = 200;
const MOST_UNFOLDED = 8;
const LONGEST_SHOWN = 500;

const clipped = (text: string) => (text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text);

/** Neighbours that fared alike. */
function runsOf(account: readonly Fate[]): Fate[][] {
  const runs: Fate[][] = [];
  for (const fate of account.filter(({ outcome }) => outcome !== "blank")) {
    const run = runs.at(-1);
    if (run?.[0]?.outcome === fate.outcome) run.push(fate);
    else runs.push([fate]);
  }
  return runs;
}

function fill<Item>(list: HTMLElement, items: readonly Item[], render: (item: Item) => Node): void {
  list.append(...items.slice(0, BATCH).map(render));
  if (items.length <= BATCH) return;
  const more = button("Show more", () => {
    more.remove();
    fill(list, items.slice(BATCH), render);
  });
  list.append(more);
}

function tallyOf(account: readonly Fate[]): string {
  const counts = (["kept", "changed", "leftOut"] as const).flatMap((kind) => {
    const { length } = account.filter(({ outcome }) => outcome === kind);
    return length > 0 ? [{ length, kind }] : [];
  });
  const phrases = counts.map(
    ({ length, kind }, index) =>
      `${index === 0 ? count(length, "line") : length.toLocaleString("en")} ${OUTCOMES[kind]}`,
  );
  return `${phrases.join(", ")}.`;
}

/** What became of each line of a pasted text. The user's rulings are gathered, and then it is loaded again. */
export class AccountView {
  readonly root = element("div", { className: "account", hidden: true });
  readonly #reload = button("Load it this way", () => this.reload(this.#source, { ...this.#rulings }));
  #source = "";
  #rulings: Record<number, Ruling> = {};

  constructor(private readonly reload: (source: string, rulings: Rulings) => void) {}

  show(account: readonly Fate[]): void {
    const source = account.map(({ source }) => source).join("\n");
    if (source !== this.#source) this.#rulings = {};
    this.#source = source;
    this.#reload.hidden = true;

    const runs = element("div", { className: "runs" });
    const all = runsOf(account);
    fill(runs, all, (run) => this.#run(run, all.length === 1));
    this.root.replaceChildren(element("header", {}, element("p", {}, tallyOf(account)), this.#reload), runs);
  }

  #run(fates: readonly Fate[], isAlone: boolean): HTMLElement {
    const [{ outcome, source }] = fates as [Fate];
    const label = element("b", {}, `${fates.length} ${OUTCOMES[outcome]}`);
    const run = element("details", { className: outcome }, element("summary", {}, label, clipped(source)));
    run.addEventListener("toggle", () => fill(run, fates, (fate) => this.#row(fate)), { once: true });
    run.open = isAlone || (outcome === "changed" && fates.length <= MOST_UNFOLDED);
    return run;
  }

  #row({ fileLine, source, outcome, text, reasons }: Fate): HTMLElement {
    const options = Object.entries(RULINGS).map(([ruling, label]) => new Option(label, ruling));
    const choice = element("select", { ariaLabel: `Overrule line ${fileLine} of the text` });
    choice.append(new Option("Overrule", ""), ...options);
    choice.value = this.#rulings[fileLine] ?? "";
    choice.onchange = () => {
      if (choice.value === "") delete this.#rulings[fileLine];
      else this.#rulings[fileLine] = choice.value as Ruling;
      this.#reload.hidden = false;
    };
    const row = element("div", { className: "fate" }, element("samp", {}, clipped(source)), choice);
    if (outcome === "changed" && text !== "") row.append(element("ins", {}, clipped(text)));
    if (reasons.length > 0) row.append(element("p", {}, sentence(reasons.join("; "))));
    return row;
  }
}
