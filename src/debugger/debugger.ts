import type { Phase, Session } from "../session/index.ts";
import { callingLine, firstLineOf, programIn } from "./program.ts";
import type { Prompts } from "./prompts.ts";
import { RomMemory } from "./rom-memory.ts";
import { Symbols } from "./symbols.ts";

/** Pause waits this long for a line to start. A loop within one line is then held where it is. */
const CYCLES_TO_PAUSE = 100_000;
const AT_ONCE = 0;
const NEVER = Number.POSITIVE_INFINITY;

/** Why the program is held. */
export type Halt = "step" | "breakpoint";

/** Follows a session's program from line to line, and holds it. The session's owner goes on running it. */
export class Debugger {
  breakpoints: ReadonlySet<number> = new Set();
  /** How often each line has started, since the program last did or the debugger was attached. */
  counts = new Map<number, number>();
  readonly memory: RomMemory;
  /** False for a game that was kept with another version of the ROM, which the symbols do not describe. */
  readonly knowsRom: boolean;
  #line: number | undefined;
  /** `none` is for a program that has yet to notice Break. */
  #stopsAt: "breakpoints" | "nextLine" | "none" = "breakpoints";
  #halt: Halt = "step";
  #isNewCommand: boolean;
  readonly #countsAtPrompts = new WeakMap<object, ReadonlyMap<number, number>>();

  constructor(
    readonly session: Session,
    private readonly prompts: Prompts,
  ) {
    this.memory = new RomMemory(session.board.cpu, new Symbols(session.machine.name));
    this.knowsRom = session.board.withRom(session.machine.switchOn(0).rom) === session.board;
    this.#isNewCommand = !this.isUnderWay;
    session.watchers.add(this.#notice);
    session.board.trace((line) => this.#reach(line));
  }

  /** Lets the program go on, at its full speed. */
  detach(): void {
    this.resume();
    this.session.watchers.delete(this.#notice);
    this.session.board.trace(undefined);
  }

  get isUnderWay(): boolean {
    return this.session.phase !== "prompt" && this.session.phase !== "ended";
  }

  /** The line that is running, or about to. */
  get line(): number | undefined {
    if (!this.isUnderWay) return undefined;
    if (!this.knowsRom) return this.#line;
    // A `NEXT` or a `RETURN` leads into the middle of a line, which is not reported.
    return this.session.haltsAt === AT_ONCE ? this.#line : (callingLine(this.memory) ?? this.#line);
  }

  get halt(): Halt | undefined {
    return this.session.isHalted ? this.#halt : undefined;
  }

  /** Whether the program will be held at its next line. */
  get isStepping(): boolean {
    return this.#stopsAt === "nextLine";
  }

  pause(): void {
    if (this.session.isHalted) return;
    this.step();
    if (this.session.phase === "running") this.session.haltsAt = this.session.cycles + CYCLES_TO_PAUSE;
  }

  /** Goes on to the start of the next line, however long that takes. */
  step(): void {
    this.#stopsAt = "nextLine";
    this.#halt = "step";
    this.session.haltsAt = NEVER;
  }

  stepInstruction(): void {
    const { session } = this;
    if (!session.isHalted) return;
    this.step();
    session.haltsAt = (session.board.pacer.restsUntil ?? session.cycles) + 1;
  }

  resume(): void {
    this.#stopsAt = "breakpoints";
    this.session.haltsAt = NEVER;
  }

  /** Goes back to a prompt, unless that would undo an edit of the program. */
  rewind(id: number): "done" | "edited" | "forgotten" {
    const { session, memory, prompts } = this;
    const past = prompts.snapshotAt(id);
    if (!past) return "forgotten";
    const present = session.snapshot();
    const program = programIn(memory);
    session.restore(past);
    if (programIn(memory) !== program) {
      session.restore(present);
      return "edited";
    }
    session.board.keyboard.cancel();
    prompts.reopen(id);
    this.counts = new Map(this.#countsAtPrompts.get(prompts.all.at(-1) ?? this));
    this.#line = undefined;
    this.#isNewCommand = false;
    this.resume();
    return "done";
  }

  #reach(line: number): boolean {
    if (this.#isNewCommand && line === firstLineOf(this.memory)) this.counts.clear();
    this.#isNewCommand = false;
    this.#line = line;
    this.counts.set(line, (this.counts.get(line) ?? 0) + 1);
    const isBreakpoint = this.breakpoints.has(line);
    if (this.#stopsAt === "none" || !(isBreakpoint || this.isStepping)) return false;
    this.#halt = isBreakpoint ? "breakpoint" : "step";
    this.session.haltsAt = AT_ONCE;
    return true;
  }

  /** Nothing holds a machine that waits for the user, or that has stopped. */
  readonly #notice = (event: Phase | "break"): void => {
    if (event === "running") return;
    this.session.haltsAt = NEVER;
    const prompt = this.prompts.all.at(-1);
    if (prompt && prompt.exchange === undefined) this.#countsAtPrompts.set(prompt, new Map(this.counts));
    if (event === "break" && this.session.phase === "running") this.#stopsAt = "none";
    if (event !== "ended") return;
    if (this.#line !== undefined || !this.isStepping) this.resume();
    this.#line = undefined;
    this.#isNewCommand = true;
  };
}
