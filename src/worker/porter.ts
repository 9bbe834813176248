import {
  type Exported,
  type ExportFormat,
  exportFormatsOf,
  exportProgram,
  openProgram,
  type Program,
  squeeze,
  UnreadableError,
} from "../listing/index.ts";
import { Backup, enterProgram, type History, type Machine, Session } from "../session/index.ts";
import { reenter } from "../session/reenter.ts";
import { isSameProgram, type StoredProgram, storedProgram } from "../session/stored.ts";
import type { Setup } from "./desk.ts";
import { fetchMachine } from "./fetching.ts";
import { isOutOfMemory, type Operator } from "./operator.ts";
import type { Model } from "./update.ts";

/** What can be done for a program that has run out of memory. */
export interface Remedies {
  /** The smallest larger expansion that takes all its lines. */
  readonly expansion: string | undefined;
  /** How many bytes squeezing would save, if any. */
  readonly squeezable: number | undefined;
}

/** Carries the program out of the machine: to another machine, to a tighter form, or to a file. */
export class Porter {
  #entered: { history: History; stored: StoredProgram | undefined } | undefined;

  constructor(private readonly operator: Operator) {}

  /** Tells whether there was a program to take along. */
  async switchTo({ machine, expansion }: Model, { thenRun = false } = {}): Promise<boolean> {
    const setup = { machine: await fetchMachine(machine), expansion, chosen: true };
    const { guest } = this.operator.desk.setup;
    const program = this.#programFor(setup);
    if (program) this.operator.load(program, { chosen: true, guest });
    else this.operator.startAfresh(setup);
    if (program && thenRun) this.operator.run();
    return program !== undefined;
  }

  /** The program as the machine lists it. */
  listing(): string {
    return this.#stored()?.text ?? "";
  }

  remedies(): Remedies {
    const { machine, expansion } = this.operator.desk.setup;
    const program = this.program();
    const { expansions = [] } = machine;
    const larger = expansions.slice(expansions.indexOf(expansion ?? "") + 1);
    return {
      expansion: larger.find((each) => !program || fits({ ...program, expansion: each })),
      squeezable: program && squeeze(program)?.saved,
    };
  }

  squeezeAndRun(): void {
    const { expansion, chosen, guest } = this.operator.desk.setup;
    const program = this.program();
    const squeezed = program && squeeze(program);
    if (!squeezed) return;
    this.operator.load({ ...program, ...squeezed, expansion }, { chosen, guest });
    this.operator.run();
  }

  exportFormats(): readonly ExportFormat[] {
    return exportFormatsOf(this.operator.session.machine);
  }

  /** Gives the cause instead, if there is nothing that can be written. */
  exportAs(format: ExportFormat): (Exported & { name: string }) | string {
    const program = format === "text" ? this.program() : this.exactProgram();
    if (!program) return "The machine holds no program.";
    const name = program.name ?? "program";
    try {
      return { ...exportProgram(program, format, name), name };
    } catch (error) {
      if (error instanceof UnreadableError) return error.message;
      throw error;
    }
  }

  #stored(): StoredProgram | undefined {
    const { session } = this.operator;
    return storedProgram(session.machine, session.snapshot());
  }

  /** As it was given, with its notation and its refused lines, unless it has been changed since. */
  program(): Program<Machine> | undefined {
    if (this.operator.loading) return this.operator.loading;
    const { origin, blank, draft } = this.operator.desk;
    const edited = draft?.editedProgram;
    if (edited) return edited.lines.length > 0 ? { ...origin?.program, ...edited } : undefined;
    return this.#programOf(blank ? undefined : this.#stored());
  }

  /** As `program`, but as Reset would leave it: a `POKE` into the text is no part of it. */
  enteredProgram(): Program<Machine> | undefined {
    const { backup, setup, draft } = this.operator.desk;
    const { history } = backup;
    if (this.#entered?.history !== history) {
      const session = new Session(setup.machine, { seed: 1, expansion: setup.expansion });
      reenter(history, new Backup(session));
      this.#entered = { history, stored: storedProgram(setup.machine, session.snapshot()) };
    }
    const { stored } = this.#entered;
    const isPaneSound = draft?.editedProgram && stored && isSameProgram(stored, this.#stored());
    return isPaneSound ? this.program() : this.#programOf(stored);
  }

  #programOf(stored: StoredProgram | undefined): Program<Machine> | undefined {
    const { origin, setup } = this.operator.desk;
    if (!stored || (origin && isSameProgram(stored, storedProgram(setup.machine, origin.snapshot))))
      return origin?.program;
    if (stored.text === "") return undefined;
    const { machine, expansion } = setup;
    const name = origin?.program.name;
    return stored.file
      ? { kind: "binary", ...stored.file, notes: [], machine, expansion, name, reason: "", account: [] }
      : read(stored.text, setup);
  }

  /** As `program`, but a program file that has been edited in the pane keeps the machine code behind its lines. */
  exactProgram(): Program<Machine> | undefined {
    const program = this.program();
    const { origin, draft } = this.operator.desk;
    const isEditedFile = program?.kind === "listing" && origin?.program.kind === "binary";
    const file = isEditedFile && draft?.storedWithEdits()?.file;
    return file ? { ...program, kind: "binary", ...file } : program;
  }

  #programFor(setup: Setup): Program<Machine> | undefined {
    const program = this.program();
    const { machine, expansion } = setup;
    if (!program) return undefined;
    if (program.machine.characters === machine.characters) return { ...program, machine, expansion, notes: [] };
    const lines = program.kind === "listing" ? program.lines.filter((line) => !line.isCommand) : undefined;
    return read(lines?.map(({ text }) => text).join("\n") ?? this.listing(), setup);
  }
}

function read(text: string, { machine, expansion }: Setup): Program<Machine> | undefined {
  try {
    const program = openProgram(text, { machines: [], fallback: machine, machine });
    return program.kind === "choice" ? undefined : { ...program, expansion };
  } catch (error) {
    if (error instanceof UnreadableError) return undefined;
    throw error;
  }
}

function fits(program: Program<Machine>): boolean {
  const session = new Session(program.machine, { seed: 1, expansion: program.expansion });
  enterProgram(session, program.kind === "listing" ? program.lines : program);
  return !session.takeRefusals().some(({ message }) => isOutOfMemory(message));
}
