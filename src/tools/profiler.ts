/** Charges every cycle of a run to the ROM routine that spent it, by stepping one instruction at a time. */
import type { Binary, ListingLine } from "../listing/index.ts";
import type { Board } from "../machines/board.ts";
import { DEFAULT_MACHINE, type End, type Machine, type Pause, play, Session, startProgram } from "../session/index.ts";
import { romLabels } from "./rom-labels.ts";

const ADDRESSES = 0x10000;
const JSR = 0x20;
/** All that runs outside the ROM. */
const TRANSLATED_CODE = { address: 0, name: "translated code", file: "translated code" };

export interface Routine {
  readonly address: number;
  readonly name: string;
  readonly file: string;
  /** Its own, without those of the routines that it calls. */
  cycles: number;
  /** How often it was entered at its label: by a call, or by a jump or a fall from elsewhere. */
  calls: number;
}

interface Run {
  answers?: readonly string[];
  seed?: number;
  expansion?: string;
  maxCycles?: number;
}

/** Sums over all the listings that it runs, each from the Return after `RUN` to its end. */
export class Profiler {
  private readonly all: Routine[];
  private readonly routineAt = new Array<Routine>(ADDRESSES);

  constructor(private readonly machine: Machine = DEFAULT_MACHINE) {
    this.all = [TRANSLATED_CODE, ...romLabels(machine.name)].map((label) => ({ ...label, cycles: 0, calls: 0 }));
    for (const [index, routine] of this.all.entries()) {
      this.routineAt.fill(routine, routine.address, this.all[index + 1]?.address);
    }
  }

  /** Those that have run, costliest first. */
  get routines(): Routine[] {
    return this.all.filter(({ cycles }) => cycles > 0).sort((a, b) => b.cycles - a.cycles);
  }

  run(
    program: readonly ListingLine[] | Binary,
    { answers = [], seed = 1, expansion, maxCycles }: Run = {},
  ): { end: End; cycles: number } {
    const session = new SteppedSession(this.machine, { seed, expansion }, this.routineAt);
    startProgram(session, program);
    session.isStepping = true;
    const unused = [...answers];
    const end = play(session, { read() {}, answer: () => unused.shift() }, maxCycles);
    return { end, cycles: session.commandCycles };
  }
}

class SteppedSession extends Session {
  isStepping = false;
  private previous: Routine | undefined;
  private wasCall = false;

  constructor(
    machine: Machine,
    options: { seed: number; expansion?: string },
    private readonly routineAt: readonly Routine[],
  ) {
    super(machine, options);
  }

  override run(budget = Number.POSITIVE_INFINITY): Pause {
    if (!this.isStepping) return super.run(budget);
    const deadline = this.cycles + budget;
    let pause: Pause = "budget";
    while (pause === "budget" && this.cycles < deadline) pause = this.step(this.board);
    return pause;
  }

  private step({ cpu, held }: Board): Pause {
    const { pc, cycles } = cpu;
    const routine = this.routineAt[cpu.runsIn === "system" ? pc : TRANSLATED_CODE.address];
    if (held || !routine) return super.run(1);
    if (pc === routine.address && (this.wasCall || routine !== this.previous)) routine.calls++;
    this.previous = routine;
    this.wasCall = cpu.system[pc] === JSR;
    const pause = super.run(1);
    routine.cycles += cpu.cycles - cycles;
    return pause;
  }
}
