/** Serves "Look inside". The worker fetches it, with the debugger and the ROMs' symbols, when that is first opened. */
import {
  type ArrayPage,
  Debugger,
  type Halt,
  type ProcessorQuery,
  type ProcessorView,
  processorOf,
  type ShownVariable,
  variablesOf,
} from "../debugger/index.ts";
import type { Phase } from "../session/index.ts";
import type { Desk } from "./desk.ts";
import type { Operator } from "./operator.ts";

/** The parts of a sight that cost something, and are sent only to a page that is showing them. */
export interface Interest {
  readonly variables?: { readonly page?: ArrayPage };
  readonly prompts?: boolean;
  readonly processor?: ProcessorQuery;
}

/** A prompt that can be gone back to. */
export interface PastPrompt {
  readonly id: number;
  /** The question with its answer, and a line or two before them, but none of the question before. */
  readonly lines: readonly string[];
}

/** The inside of the machine at one moment. */
export interface Sight {
  readonly machine: string;
  /** If not, there is nothing to show but lines. */
  readonly knowsRom: boolean;
  readonly phase: Phase;
  readonly line: number | undefined;
  readonly halt: Halt | undefined;
  readonly isStepping: boolean;
  readonly counts: ReadonlyMap<number, number>;
  readonly breakpoints: ReadonlySet<number>;
  readonly variables: readonly ShownVariable[] | undefined;
  /** Newest first. */
  readonly prompts: readonly PastPrompt[] | undefined;
  readonly processor: ProcessorView | undefined;
}

export type Move = "pause" | "resume" | "step" | "stepInstruction";

const lastLines = (text: string): string[] => (text.match(/\S.*/g) ?? []).slice(-3);

export class Inspector {
  #open: Debugger | undefined;
  /** They stay with their machine while it is set aside, or nobody is looking. */
  readonly #breakpoints = new WeakMap<Desk, ReadonlySet<number>>();

  constructor(private readonly operator: Operator) {
    operator.onSwitch = () => {
      if (!this.#open) return;
      this.lookAway();
      this.#attach();
    };
  }

  /** The first look switches the ROM's reports on. */
  look(interest: Interest): Sight {
    const { session, memory, knowsRom, line, halt, isStepping, counts, breakpoints } = this.#attach();
    const { machine, phase } = session;
    const { variables, prompts, processor }: Interest = knowsRom ? interest : {};
    return {
      ...{ machine: machine.name, knowsRom, phase, line, halt, isStepping, counts, breakpoints },
      variables: variables && variablesOf(machine, memory, variables.page),
      prompts: prompts ? this.#answeredPrompts() : undefined,
      processor: processor && processorOf(memory, processor),
    };
  }

  lookAway(): void {
    this.#open?.detach();
    this.#open = undefined;
  }

  /** A step starts a program that is not under way. */
  move(move: Move): void {
    const open = this.#attach();
    open[move]();
    if (move === "step" && !open.isUnderWay) this.operator.run();
  }

  toggleBreakpoint(line: number): void {
    const open = this.#attach();
    const lines = new Set(open.breakpoints);
    if (!lines.delete(line)) lines.add(line);
    open.breakpoints = lines;
    this.#breakpoints.set(this.operator.desk, lines);
  }

  rewind(id: number): ReturnType<Debugger["rewind"]> {
    const { desk } = this.operator;
    const printed = desk.prompts.all.find((prompt) => prompt.id === id)?.printed ?? 0;
    const outcome = this.#attach().rewind(id);
    if (outcome !== "done") return outcome;
    desk.printout.cutBackTo(printed);
    desk.midLine = false;
    this.operator.showAfresh();
    return outcome;
  }

  #answeredPrompts(): PastPrompt[] {
    const all = this.operator.desk.prompts.all.flatMap(({ id, exchange }) =>
      exchange === undefined ? [] : { id, lines: lastLines(exchange) },
    );
    const withoutRepeat = ({ id, lines }: PastPrompt, index: number) => ({
      id,
      lines: lines.slice(lines.slice(0, -1).lastIndexOf(all[index - 1]?.lines.at(-1) ?? "") + 1),
    });
    return all.map(withoutRepeat).reverse();
  }

  #attach(): Debugger {
    const { desk } = this.operator;
    this.#open ??= new Debugger(desk.session, desk.prompts);
    this.#open.breakpoints = this.#breakpoints.get(desk) ?? new Set();
    return this.#open;
  }
}
