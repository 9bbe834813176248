import { variablesOf } from "../debugger/index.ts";
import { RomMemory } from "../debugger/rom-memory.ts";
import { Symbols } from "../debugger/symbols.ts";
import type { Contents } from "../listing/formats.ts";
import type { Board } from "../machines/board.ts";
import { Backup, Disk, Session, type Snapshot } from "../session/index.ts";
import { reenter } from "../session/reenter.ts";
import { MemoryWatch } from "./memory-watch.ts";
import { follow, read } from "./reading.ts";
import { Fault, type LinkStep, type Step } from "./steps.ts";
import { strictBoard } from "./strict-board.ts";
import type { Target } from "./targets.ts";

const CYCLES = { step: 150_000, toBreak: 20_000_000, toList: 300_000_000 };
const SAMPLE_RATE = 8000;

/** It takes a variable, a loop, a call and a string to print this. */
const KNOWN_PROGRAM = ['1LETA$="Q"', "2FORI=7TO8", "3GOSUB5", "4NEXTI", "5PRINTA$;I*I;", "6IFI<9THENRETURN"];
const KNOWN_OUTPUT = /Q ?49 ?Q ?64 ?Q ?81/i;

/** What the cases have reached, as evidence that they test something. */
export class Tally {
  cycles = 0;
  breaksInRuns = 0;
  longestBreak = 0;
  resets = 0;
  /** Cases that used `POKE` or its like, and those among them that jammed. */
  wild = 0;
  jams = 0;
  readonly files = { loaded: 0, refused: 0 };
  /** Each of the ways in which a command has ended, by machine. */
  readonly endings = new Set<string>();
}

/** Plays cases on one machine, and throws at the first broken promise. */
export class Rig {
  readonly session: Session;
  readonly #symbols: Symbols;
  readonly #plain: Board;
  readonly #strict: Board;
  readonly #tripwires: readonly number[];
  readonly #watch: MemoryWatch;
  readonly #switchedOn: Snapshot;
  #backup: Backup;
  /** The program has used `POKE` or its like. Now only Reset has a promise to keep. */
  #isWild = false;
  /** All in memory is the ROM's own doing. A hex dump's bytes are not, even after Reset. */
  #isWatched = true;
  /** What `LIST` is known to give. */
  #listing: string | undefined;
  /** The program in memory is not the user's: another has loaded or erased it. */
  #isSuccessor = false;

  constructor(
    readonly target: Target,
    private readonly tally = new Tally(),
  ) {
    const symbols = new Symbols(target.machine.name);
    this.#symbols = symbols;
    this.session = new Session(target.machine, { seed: 1, expansion: target.expansion });
    this.session.runUntilWaiting();
    this.#tripwires = target.wayOut.map((name) => symbols.addressOf(name));
    this.#plain = this.session.board;
    this.#strict = strictBoard(this.#plain, this.#tripwires);
    this.#moveTo(this.#strict);
    this.#watch = new MemoryWatch(this.#strict, symbols, target);
    this.#switchedOn = this.session.snapshot();
    this.#backup = new Backup(this.session);
  }

  async play(steps: readonly Step[]): Promise<void> {
    this.#strict.drive.disk = this.#plain.drive.disk = new Disk();
    this.#switchOn();
    for (const step of steps) {
      if ("link" in step) this.#load(await follow(step, this.session.machine));
      else this.#take(step);
    }
    if (this.#isWild) this.#reset();
    this.#runKnownProgram();
  }

  #switchOn(): void {
    const { session } = this;
    session.board = this.#strict;
    session.restore(this.#switchedOn);
    this.#isWild = this.#isSuccessor = false;
    this.#isWatched = true;
    this.#listing = undefined;
    this.#watch.forgetText();
    session.editWatchers.clear();
    this.#backup = new Backup(session);
    session.editWatchers.add((edit) => {
      this.#watch.forgetText();
      this.#listing = undefined;
      this.#isSuccessor = edit.kind !== "line" && !edit.wasTyped;
    });
  }

  #take(step: Exclude<Step, LinkStep>): void {
    const { session } = this;
    if ("press" in step) {
      if (step.press === "break") this.#break();
      if (step.press === "list" && !this.#isWild) this.#list();
      if (step.press === "reset") this.#reset();
      if (step.press === "pace") session.paced = !session.paced;
    } else if ("file" in step) this.#load(read(step.file, step.name, session.machine));
    else {
      if ("paste" in step) session.load([{ text: step.paste, fileLine: 0 }]);
      if ("store" in step) this.#store(step.store);
      if ("type" in step) session.type(`${step.type}\n`);
      if ("keys" in step) for (const key of step.keys) session.press(key);
      this.#run("store" in step ? CYCLES.toBreak : (step.cycles ?? CYCLES.step));
    }
  }

  /** Unseen, where the machine can do that, since scrolling would be most of the work. */
  #store(lines: readonly string[]): void {
    const { session } = this;
    const { quietPrefix } = session.machine;
    for (const text of lines) {
      if (quietPrefix !== undefined) session.press(quietPrefix);
      session.load([{ text, fileLine: 0 }]);
    }
  }

  /** Tells whether the machine has come to wait. */
  #run(budget: number): boolean {
    const { session, tally } = this;
    const start = session.cycles;
    let pause: ReturnType<Session["run"]>;
    do {
      pause = session.run(start + budget - session.cycles);
      if (pause === "ended") tally.endings.add(`${session.machine.name} ${session.board.hostPort.result}`);
      if (pause === "jammed" && !this.#isWild) this.#goWild();
    } while (pause !== "waiting" && pause !== "budget" && !session.jam);
    tally.cycles += session.cycles - start;
    if (pause === "waiting" && session.phase === "prompt" && this.#isWatched) this.#watch.check();
    return pause === "waiting";
  }

  /** At a tripwire, carries on with the machine that users have. */
  #goWild(): void {
    const { session } = this;
    if (!this.#tripwires.includes(session.board.cpu.pc)) throw new Fault(session.jam);
    this.#isWild = true;
    this.#isWatched = false;
    this.tally.wild++;
    this.#moveTo(this.#plain);
  }

  #moveTo(board: Board): void {
    const state = this.session.board.snapshot();
    board.restore({ ...state, jammed: false, cpu: { ...state.cpu, pending: { ...state.cpu.pending, jammed: false } } });
    this.session.board = board;
  }

  #break(): void {
    const { session, tally } = this;
    const { cycles, phase } = session;
    session.pressBreak();
    const isBack = this.#run(this.#isWild ? CYCLES.step : CYCLES.toBreak) && session.phase === "prompt";
    if (this.#isWild) return;
    if (!isBack) throw new Fault("Break did not lead back to the prompt.");
    if (phase === "running") tally.breaksInRuns++;
    tally.longestBreak = Math.max(tally.longestBreak, session.cycles - cycles);
  }

  /** Gives what a command prints. */
  #obey(text: string, budget: number): string {
    const { session } = this;
    session.load([{ text, fileLine: 0 }]);
    const hasStarted = session.run(CYCLES.toBreak) === "started";
    session.takeOutput();
    if (!hasStarted || !this.#run(budget)) throw new Fault(`The machine did not obey ${text}.`);
    return session.takeUnwrapped();
  }

  #list(): void {
    this.#break();
    if (this.#isWild) return;
    this.session.paced = false;
    const listing = this.#obey(this.target.list, CYCLES.toList);
    if ((this.#listing ?? listing) !== listing) throw new Fault(`LIST was not the same.\n${this.#listing}\n${listing}`);
    this.#listing = listing;
  }

  /** A wrecked machine cannot list its program, so a case lists that before it does the harm. */
  #reset(): void {
    const { session, tally } = this;
    if (this.#isWild) this.#look();
    else this.#list();
    const expected = this.#isSuccessor ? undefined : this.#listing;
    const { history } = this.#backup;
    const mayStoreBytes = !this.#isWatched && history.base !== undefined;
    tally.resets++;
    if (session.jam) tally.jams++;
    this.#switchOn();
    this.#moveTo(this.#plain);
    reenter(history, this.#backup);
    if (session.jam || session.phase !== "prompt") throw new Fault("Reset did not lead to the prompt.");
    this.#moveTo(this.#strict);
    this.#isWatched = !mayStoreBytes;
    this.#listing = expected;
    if (expected !== undefined) this.#list();
  }

  /** As the page does, which must show and sound whatever a program has poked. */
  #look(): void {
    const { screen, sound, machine, board } = this.session;
    screen?.text();
    screen?.picture?.();
    sound?.take(SAMPLE_RATE);
    variablesOf(machine, new RomMemory(board.cpu, this.#symbols));
  }

  #load(program: Contents | undefined): void {
    const { session } = this;
    this.tally.files[program ? "loaded" : "refused"]++;
    if (!program) return;
    if (program.kind === "listing") session.load(program.lines);
    else session.loadProgram(program);
    this.#backup.expect(program.kind === "listing" ? program.lines : program);
    while (!this.#run(CYCLES.step) && session.pendingKeys > 0 && session.phase !== "running" && !session.jam);
  }

  #runKnownProgram(): void {
    const { session, target } = this;
    this.#break();
    if (this.#isWild) this.#reset();
    session.paced = false;
    session.takeOutput();
    this.#store([...target.afresh, ...KNOWN_PROGRAM, "RUN"]);
    const hasEnded = this.#run(CYCLES.toBreak);
    const printed = session.takeUnwrapped();
    if (!hasEnded || !KNOWN_OUTPUT.test(printed)) throw new Fault(`A known program went wrong.\n${printed}`);
  }
}
