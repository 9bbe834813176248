import { explainStop, type Finding, PROOFREADERS, renumber, type Stop } from "../../listing/check/index.ts";
import type { Changes } from "../../listing/editing/index.ts";
import type { Fate } from "../../listing/index.ts";
import type { Desk } from "../desk.ts";
import type { Operator } from "../operator.ts";
import type { Model } from "../update.ts";
import { Draft } from "./draft.ts";
import { linesOf, proofreaderFor, type Review, review } from "./review.ts";

/** What the pane shows of a machine that it has just turned to. */
export interface Sheet {
  readonly text: string;
  readonly machine: string;
  readonly needsBothCases: boolean;
  /** What became of each line of the text that the program came in. */
  readonly account: readonly Fate[];
  readonly proofreaders: readonly { readonly name: string; readonly title: string }[];
  /** The one whose codes that text carried. */
  readonly proofreader: string | undefined;
}

export type Renumbering = { readonly text: string; readonly warnings: readonly string[] } | { readonly cause: string };

/** Serves the listing pane. It keeps to the machine that the pane last turned to, even once that is set aside. */
export class Scribe {
  #desk: Desk;

  constructor(private readonly operator: Operator) {
    this.#desk = operator.desk;
  }

  /** Turns to the present machine. Undefined while a program is still going into it. */
  turnToSheet(): Sheet | undefined {
    if (this.operator.loading) return undefined;
    this.#desk = this.operator.desk;
    const { rows, spelling } = this.#draft;
    return {
      text: rows.join("\n"),
      machine: this.#model.machine,
      needsBothCases: spelling.needsBothCases,
      account: this.#desk.origin?.program.account ?? [],
      proofreaders: PROOFREADERS.map(({ name, title }) => ({ name, title })),
      proofreader: proofreaderFor(this.#draft),
    };
  }

  edit(text: string): void {
    this.#draft.edit(text.split("\n"));
    if (text.trim() !== "") this.#desk.blank = false;
    if (this.#draft.isAhead) this.#desk.touch({ mayEdit: true });
  }

  takeChanges(): Changes {
    return this.#draft.takeChanges();
  }

  /** `hasFailed` is whether the machine's last command ended in an error. */
  review(proofreader: string | undefined): Review & { hasFailed: boolean } {
    const hasFailed = this.#desk.session.ending?.reason === "error";
    return { ...review(this.#draft, this.#model, proofreader), hasFailed };
  }

  explain(stop: Stop): Finding | undefined {
    return explainStop({ lines: linesOf(this.#draft) }, { ...this.#model, rows: this.#draft.rows }, stop);
  }

  /** Only works out the new text: the pane makes the edit, so that it can be undone. */
  renumbered(numbers: { start: number; step: number }): Renumbering {
    const given = this.#draft.rows.map((text, index) => ({ text, fileLine: index + 1 }));
    try {
      const { lines, warnings } = renumber(given, this.#model.machine, numbers);
      this.#draft.checksums.clear();
      return { text: lines.map(({ text }) => text).join("\n"), warnings: warnings.map(({ message }) => message) };
    } catch (error) {
      if (error instanceof RangeError) return { cause: error.message };
      throw error;
    }
  }

  get #draft(): Draft {
    this.#desk.draft ??= new Draft(this.#desk.session, this.#desk.origin);
    return this.#desk.draft;
  }

  get #model(): Model {
    const { machine, expansion } = this.#desk.setup;
    return { machine: machine.name, expansion };
  }
}
