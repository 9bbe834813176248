import type { Program } from "../listing/index.ts";
import { type Controls, type Ending, type Machine, type Pause, type Session, starterOf } from "../session/index.ts";
import { Desk, type Setup } from "./desk.ts";
import { Typing } from "./typing.ts";
import type { LoadReport, Update } from "./update.ts";

/** A fraction of a millisecond on a fast host, a few on a slow one. */
const CYCLES_A_STEP = 100_000;
/** Ample for the ROM to store a line, or to act on Break. */
const CYCLES_TO_SETTLE = 2_000_000;
/** The machine is held once it is this many characters ahead of the page. */
const MOST_UNSEEN = 4096;
const MOST_SET_ASIDE = 20;
const LONGEST_LINE = 255;

export const isOutOfMemory = (message: string): boolean => /OUT\s*OF\s*MEMORY/i.test(message);

/** What the machine needs after a step. `polled`: it looked for a key in vain. `blocked`: the page, or the user. */
export type Need = "time" | "polled" | "key" | "blocked";

/** The page's switches, which outlast any one machine. */
export interface Settings {
  readonly turbo: boolean;
  readonly audible: boolean;
  readonly visible: boolean;
  /** Whether the user has asked for less motion. */
  readonly steady?: boolean;
}

/** A character, or the code of a key that has none. */
export type Stroke = string | number;

/** What is known of a program besides itself. Without a `seed`, its machine gets the next one. */
type Circumstances = Pick<Setup, "chosen" | "guest"> & Pick<LoadReport, "reason" | "rival"> & { seed?: number };

/** What has happened since the last update. */
interface News {
  replaced?: boolean;
  loaded?: LoadReport;
  shortOfMemory?: boolean;
  commanded?: boolean;
  stopped?: Ending;
}

/** Works the machine as the page's controls ask. It reads no clock: a `Runner` decides when to `step`. */
export class Operator {
  /** Called while the machine that is about to give way is still the present one. */
  beforeSwitch: (next: Desk) => void = () => {};
  /** Told when another machine has taken this one's place, before that runs. */
  onSwitch: (() => void) | undefined;
  #desk: Desk;
  /** Oldest first. */
  #setAside: Desk[] = [];
  #settings: Settings = { turbo: false, audible: true, visible: true };
  #typing: Typing | undefined;
  /** The machine has yet to come to its first prompt. */
  #starting = true;
  #settled = false;
  #news: News = { replaced: true };
  #lastTold = "";

  constructor(
    setup: Setup,
    readonly nextSeed: () => number,
  ) {
    this.#desk = new Desk(setup, nextSeed());
  }

  get desk(): Desk {
    return this.#desk;
  }

  get session(): Session {
    return this.#desk.session;
  }

  /** The program that is still going in, if any. */
  get loading(): Program<Machine> | undefined {
    return this.#typing?.load?.program;
  }

  /** Whether the machine is to keep to its period's speed. Nobody waits for it to start or to load. */
  get isPaced(): boolean {
    return this.session.machine.clock !== undefined && !this.#settings.turbo && !this.#typing && !this.#starting;
  }

  configure(settings: Settings): void {
    this.#settings = settings;
  }

  /** More than a line's worth reports its progress, and can be cancelled. */
  type(text: string): void {
    if (text === "") return;
    this.#queue(() => this.session.type(text), !/[\r\n]$/.test(text));
    if (text.length > LONGEST_LINE) this.#typing ??= new Typing(this.session);
  }

  press(code: number): void {
    this.#queue(() => this.session.press(code), this.#desk.midLine);
  }

  /** A key that is kept down types again, but no faster than the machine takes it. */
  repeat(key: Stroke): void {
    const code = this.#codeOf(key);
    if (code !== undefined && this.session.pendingKeys === 0) this.press(code);
  }

  hold({ key, ...others }: Omit<Controls, "key"> & { key: Stroke }): void {
    this.session.held = { ...others, key: this.#codeOf(key) ?? 0 };
    if (others.joystick) this.#desk.touch();
  }

  /** Gives a program to a fresh machine of its kind. */
  load(program: Program<Machine>, about: Circumstances = {}): void {
    const { machine, expansion, notes } = program;
    const { chosen, guest, seed, ...remarks } = about;
    const displaced = this.resume(this.#freshDesk({ machine, expansion, chosen, guest }, seed));
    const lines = program.kind === "listing" ? program.lines : undefined;
    if (program.kind === "listing") this.session.load(program.lines);
    else this.session.loadProgram(program);
    this.#desk.backup.expect(program.kind === "listing" ? program.lines : program);
    this.#desk.blank = false;
    const running = starterOf(lines ?? []) !== undefined;
    const report = { linesTyped: lines?.length, notes, displaced, running, ...remarks };
    this.#typing = new Typing(this.session, { program, report });
  }

  /** Stops a paste where it is. A half-typed listing gives way to whatever it displaced. */
  cancel(): void {
    if (!this.#typing) return;
    const { load } = this.#typing;
    this.#typing = undefined;
    this.session.cancelKeys();
    if (load) this.#switchTo((load.report.displaced && this.#setAside.pop()) || this.#freshDesk());
  }

  /** Starts the program, having first entered a half-typed line, or stopped a program that is under way. */
  run(): void {
    const load = this.#typing?.load;
    if (load?.report.running) return;
    if (load) load.report = { ...load.report, running: true };
    else {
      if (this.#desk.midLine && this.session.phase === "prompt") this.type("\n");
      this.#settle();
      if (this.session.phase !== "prompt") {
        this.pressBreak();
        this.#settle();
      }
    }
    const program = this.#desk.origin?.program;
    const starter = program?.kind === "listing" && starterOf(program.lines);
    // As a listing's line, it reaches BASIC from a monitor too, and takes in nothing else that is on the screen.
    this.#queue(() => this.session.load([{ text: starter || "RUN", fileLine: 0, isCommand: Boolean(starter) }]), false);
  }

  /** Starts a guest that is going in. */
  runUnasked(): void {
    this.run();
    this.#desk.isUntouched = true;
  }

  pressBreak(): void {
    if (this.#typing?.load) {
      this.cancel();
      return;
    }
    this.#typing = undefined;
    this.#desk.midLine = false;
    this.#settled = false;
    this.session.pressBreak();
  }

  /** Switches to an empty machine, and tells whether the old one was worth setting aside. */
  startAfresh(setup?: Setup): boolean {
    return this.resume(this.#freshDesk(setup));
  }

  /** The same, with a machine that has been put together elsewhere. `isRepeat`: the old one has nothing more. */
  resume(desk: Desk, { isRepeat = false } = {}): boolean {
    this.cancel();
    const old = this.#desk;
    // No run of links may push the user's own machines out of Undo's reach.
    const isWorthKeeping = !old.blank && !isRepeat && !(old.isUntouched && desk.setup.guest);
    if (isWorthKeeping) this.#setAside = [...this.#setAside, old].slice(-MOST_SET_ASIDE);
    this.#switchTo(desk);
    return isWorthKeeping;
  }

  /** Brings back the machine last set aside. The present one goes behind the oldest, so its turn comes again. */
  undo(): void {
    const wasLoadingOverIt = this.#typing?.load?.report.displaced;
    this.cancel();
    const earlier = wasLoadingOverIt ? undefined : this.#setAside.pop();
    if (!earlier) return;
    if (!this.#desk.blank) this.#setAside.unshift(this.#desk);
    earlier.touch();
    this.#switchTo(earlier);
  }

  /** For when the machine has been changed behind the page's back. */
  showAfresh(): void {
    this.#settled = false;
    this.#news = { replaced: true };
  }

  /** Runs a little. Up to `owed` cycles pass as they would by the wall clock, even if the machine only waits. */
  step(owed = 0): Need {
    const { session, printout } = this.#desk;
    if (printout.unseen >= MOST_UNSEEN) return "blocked";
    session.paced = this.isPaced;
    const pause = owed > 0 ? session.runInRealTime(Math.min(owed, CYCLES_A_STEP)) : session.run(CYCLES_A_STEP);
    printout.add(session.takeOutput());
    this.#notice(pause);

    if (pause === "jammed" || session.isHalted) return "blocked";
    if (pause === "waiting") return "key";
    return pause === "polled" && session.pendingKeys === 0 ? "polled" : "time";
  }

  /** Undefined if there is nothing new to tell. */
  takeUpdate(): Update | undefined {
    const { session, printout, monitor } = this.#desk;
    const { replaced, loaded, shortOfMemory = false, commanded = false, stopped } = this.#news;
    const replacement = replaced ? this.#desk.introduce() : undefined;
    const frame = this.#settings.visible ? monitor.takeFrame(this.#settings.steady) : undefined;
    const samples = this.#settings.audible ? monitor.takeSamples() : monitor.hush();
    const { phase, jam, isHalted } = session;
    const canUndo = this.#setAside.length > 0;
    const state = { phase, jam, isHalted, settled: this.#settled, progress: this.#typing?.progress, canUndo };
    const told = JSON.stringify(state);
    const happened =
      replacement || loaded || shortOfMemory || commanded || stopped || frame || samples || printout.unseen > 0;
    if (told === this.#lastTold && !happened) return undefined;

    this.#lastTold = told;
    this.#news = {};
    const output = printout.takeUnseen();
    const transcript = session.machine.characters.transcribe(output);
    return { ...state, replacement, output, transcript, frame, samples, loaded, shortOfMemory, commanded, stopped };
  }

  #codeOf(key: Stroke): number | undefined {
    return typeof key === "number" ? key : this.session.machine.characters.keyFor(key);
  }

  #queue(press: () => void, midLine: boolean): void {
    this.#enterEdits();
    const before = this.session.pendingKeys;
    press();
    if (this.#typing) this.#typing.behind += this.session.pendingKeys - before;
    this.#desk.blank = false;
    this.#desk.touch({ mayEdit: this.session.phase === "prompt" });
    this.#desk.midLine = midLine;
    this.#settled = false;
  }

  /** Edits wait for the next key at the prompt, as storing a line ends a game. A half-typed line goes in first. */
  #enterEdits(): void {
    const { draft, midLine, session } = this.#desk;
    if (!draft?.isAhead || this.#typing || session.phase !== "prompt") return;
    if (midLine) session.type("\n");
    if (this.#settle() && session.phase === "prompt") draft.enter();
  }

  /** Tells whether the machine has come to wait for a key. */
  #settle(): boolean {
    const pause = this.session.runUntilWaiting(CYCLES_TO_SETTLE);
    this.#desk.printout.add(this.session.takeOutput());
    return pause === "waiting";
  }

  #notice(pause: Pause): void {
    const { ending, phase } = this.session;
    if (pause === "waiting" || pause === "started") this.#starting = false;
    const hasTakenLine = pause === "waiting" && phase === "prompt" && !this.#settled && !this.#desk.midLine;
    if (pause === "started" || hasTakenLine) this.#news.commanded = true;
    if (pause === "waiting") this.#settled = true;
    if (pause === "ended" && this.session.pendingKeys === 0) this.#desk.midLine = false;
    if (pause === "ended" && ending?.reason === "error" && ending.line !== undefined) this.#news.stopped = ending;
    if (pause === "ended" && ending?.line !== undefined && !this.#typing) this.#noticeError(ending.message);
    if (pause === "waiting" || pause === "jammed" || this.#typing?.isOver) this.#finishTyping();
  }

  #noticeError(message: string): void {
    if (this.session.machine.expansions && isOutOfMemory(message)) this.#news.shortOfMemory = true;
  }

  #finishTyping(): void {
    const load = this.#typing?.load;
    this.#typing = undefined;
    if (!load) return;
    const refusals = this.session.takeRefusals();
    for (const { message } of refusals) this.#noticeError(message);
    this.#news.loaded = { ...load.report, refusals };
    this.#desk.origin = { program: load.program, refusals, snapshot: this.session.snapshot() };
    this.#starting = false;
  }

  /** Unless told otherwise it is like the present one, but the user's own. */
  #freshDesk(setup: Setup = { ...this.#desk.setup, guest: undefined }, seed = this.nextSeed()): Desk {
    return new Desk(setup, seed);
  }

  #switchTo(desk: Desk): void {
    this.beforeSwitch(desk);
    desk.session.held = this.session.held;
    this.#desk = desk;
    this.#starting = desk.blank;
    this.showAfresh();
    this.onSwitch?.();
  }
}
