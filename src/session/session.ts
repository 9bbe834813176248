import type { Disk } from "../devices/drive/disk.ts";
import type { Phase } from "../devices/host-port.ts";
import type { Edit } from "../devices/journal.ts";
import type { Controls } from "../devices/keyboard.ts";
import { ATTENTION } from "../devices/registers.ts";
import type { Binary, ListingLine } from "../listing/index.ts";
import type { Board, BoardState } from "../machines/board.ts";
import type { Screen, Sound } from "../machines/chipset.ts";
import type { Machine } from "../machines/machine.ts";
import { type Ending, readEnding } from "./ending.ts";

export const LARGEST_SEED = 2 ** 32 - 1;

/** Why `run` returned. */
export type Pause =
  /** The machine wants a key and none is pending. Nothing happens until one comes, or Break. */
  | "waiting"
  /** It has echoed a command and is about to obey. All it prints from here to `ended` is the command's. */
  | "started"
  /** The command is over: see `ending`. Its error message is printed, and the prompt is not yet. */
  | "ended"
  /** The program is about to look for a key without waiting. It will see one that is typed now. */
  | "polled"
  | "budget"
  /** The CPU has stopped until a reset: see `jam`. */
  | "jammed";

/** A line of a listing that the machine would not store. */
export interface Refusal {
  /** 0 for a program file. */
  readonly fileLine: number;
  /** The machine's own words, such as "?OUT OF MEMORY ERROR". */
  readonly message: string;
}

interface Progress {
  /** The cycle at which the last command started. */
  startedAt: number;
  /** The cycle at which it ended, unless it is still under way. */
  endedAt: number | undefined;
  ending: Ending | undefined;
  /** The file line of each listing line being typed, by the keyboard's count of keys at its Return. */
  loading: Map<number, number>;
  refusals: Refusal[];
}

/** A whole session but its disk as plain data, fit for `structuredClone`. */
export interface Snapshot {
  readonly machine: string;
  readonly expansion: string | undefined;
  /** The memory in `board` means nothing to any other ROM. */
  readonly rom: Uint8Array;
  readonly board: BoardState;
  readonly progress: Progress;
}

const noProgress = (): Progress => ({ startedAt: 0, endedAt: 0, ending: undefined, loading: new Map(), refusals: [] });

/**
 * One machine, switched on. Only `run` moves it: everything else queues keys or reads results, so the same seed
 * and the same calls give the same run on any host.
 *
 *     const session = new Session(DEFAULT_MACHINE, { seed: 1 });
 *     session.type("PRINT 6*7\n");
 *     session.runUntilWaiting();
 *     session.takeTranscript(); // the banner, the echo, " 42 ", "READY."
 */
export class Session {
  /** One of the machine's `expansions`, or none. */
  readonly expansion: string | undefined;
  /** For a debugger, and for tests. */
  board: Board;
  /** Each is told of every new phase as the ROM announces it, and of the Break key. */
  readonly watchers = new Set<(event: Phase | "break") => void>();
  /** Each is told of every change that BASIC makes to its program. */
  readonly editWatchers = new Set<(edit: Edit) => void>();
  /** The cycle from which a debugger holds the machine: `run` then finds its budget spent. */
  haltsAt = Number.POSITIVE_INFINITY;
  private progress = noProgress();

  /** `seed` is for `RND`: a whole number from 0 to `LARGEST_SEED`. */
  constructor(
    readonly machine: Machine,
    { seed, expansion }: { seed: number; expansion?: string },
  ) {
    this.expansion = expansion;
    this.board = machine.switchOn(seed, expansion);
  }

  /** The one that `RND` last started from. */
  get seed(): number {
    return this.board.hostPort.seed;
  }

  /** What the screen shows, if the machine has one. */
  get screen(): Screen | undefined {
    return this.board.chipset?.screen;
  }

  get sound(): Sound | undefined {
    return this.board.chipset?.sound;
  }

  /** Whether programs take as many cycles as they did on the period's ROM. It outlasts `reset`. */
  get paced(): boolean {
    return this.board.paced;
  }
  set paced(on: boolean) {
    this.board.paced = on;
  }

  /** The key, modifiers and joystick that the user is holding. */
  get held(): Controls {
    return this.board.keyboard.held;
  }
  set held(controls: Controls) {
    this.board.keyboard.held = controls;
  }

  /** Whether the machine is at its `prompt`, `running`, wants `input` for a program, or is between these: `ended`. */
  get phase(): Phase {
    return this.board.hostPort.phase;
  }

  /** How the last command ended. Undefined while one is under way, and before the first. */
  get ending(): Ending | undefined {
    return this.progress.ending;
  }

  /** Why the CPU has stopped, if it has. */
  get jam(): string | undefined {
    return this.board.jam;
  }

  /** The emulated time, in cycles. Waiting for a key takes none, except under `runInRealTime`. */
  get cycles(): number {
    return this.board.cycles;
  }

  get isHalted(): boolean {
    return this.cycles >= this.haltsAt;
  }

  /** The cycles of the command under way, or else of the last one. */
  get commandCycles(): number {
    return (this.progress.endedAt ?? this.cycles) - this.progress.startedAt;
  }

  /** How many keys the machine has yet to take. */
  get pendingKeys(): number {
    return this.board.keyboard.pending;
  }

  /** How many it has taken since it was switched on. */
  get keysTaken(): number {
    return this.board.keyboard.taken;
  }

  /** What `SAVE` writes on. Machines may share one. */
  get disk(): Disk {
    return this.board.drive.disk;
  }
  set disk(disk: Disk) {
    this.board.drive.disk = disk;
  }

  /** The program that was just listed, if the machine has a file format for it: see `storedProgram`. */
  get programFile(): Binary | undefined {
    return this.machine.programFile?.(this.board);
  }

  /** Queues one key by its code. */
  press(key: number): void {
    this.board.keyboard.press(key);
  }

  /** Queues keys. "\n", "\r" and "\r\n" are each one Return. Gives back the characters that have no key. */
  type(text: string): string {
    let lacking = "";
    for (const character of text.replaceAll("\r\n", "\n")) {
      const key = this.machine.characters.keyFor(character);
      if (key === undefined) lacking += character;
      else this.board.keyboard.press(key);
    }
    return lacking;
  }

  /**
   * Queues a listing's lines for the prompt, and watches for those that the machine refuses: see `takeRefusals`.
   * They are merged with the program in memory, so type `NEW` first to replace that.
   */
  load(lines: readonly ListingLine[]): void {
    const { keyboard } = this.board;
    const { pastePrefix } = this.machine;
    for (const { text, keys, fileLine, isCommand } of lines) {
      if (pastePrefix !== undefined && !isCommand) keyboard.press(pastePrefix);
      for (const key of keys ?? []) keyboard.press(key);
      this.type(keys ? "\n" : `${text}\n`);
      if (!isCommand) this.progress.loading.set(keyboard.taken + keyboard.pending, fileLine);
    }
  }

  /** Puts a program file in the drive and types `LOAD`, on a machine whose ROM reads such files. */
  loadProgram({ address, bytes, image }: Binary): void {
    this.board.drive.insert(Uint8Array.from([address & 0xff, address >> 8, ...bytes]), image);
    this.load([{ text: "LOAD", fileLine: 0 }]);
  }

  /** Offers a file that `SAVE` wrote to the next `LOAD ""`. */
  insert(file: Uint8Array): void {
    this.board.drive.insert(file);
  }

  /** Drops the pending keys. In a listing it keeps those up to the next Return, so that no half line is left. */
  cancelKeys(): void {
    const { keyboard } = this.board;
    const lineEnd = [...this.progress.loading.keys()].find((count) => count >= keyboard.taken);
    this.dropKeys(lineEnd === undefined ? 0 : lineEnd - keyboard.taken);
  }

  /** Drops the pending keys, then stops the program, or abandons a half-typed command. */
  pressBreak(): void {
    this.dropKeys();
    this.board.raise(ATTENTION.break);
    for (const watcher of this.watchers) watcher("break");
  }

  /** Pulls the reset line, with a new seed or else the old one. The program is lost: `reenter` puts it back. */
  reset(seed?: number): void {
    this.dropKeys();
    this.board.reset(seed);
    this.progress = noProgress();
  }

  /** Has the ROM seed its generator afresh before it obeys the next command. */
  reseed(seed: number): void {
    this.board.hostPort.reseed(seed);
  }

  /** Runs to the next pause, or through the instruction that uses up `budget` cycles. */
  run(budget = Number.POSITIVE_INFINITY): Pause {
    return this.advance(budget, false);
  }

  /** As `run`, but time goes on while the machine waits: clocks count, cursors blink and notes die away. */
  runInRealTime(budget: number): Pause {
    return this.advance(budget, true);
  }

  /** As `run`, but goes on through the starts and ends of commands, and through polls. */
  runUntilWaiting(budget = Number.POSITIVE_INFINITY): "waiting" | "budget" | "jammed" {
    const deadline = this.cycles + budget;
    for (;;) {
      const pause = this.run(deadline - this.cycles);
      if (pause === "waiting" || pause === "budget" || pause === "jammed") return pause;
    }
  }

  /** Takes what was printed since the last take, in the machine's own codes. Any code may be there, ESC too. */
  takeOutput(): Uint8Array {
    return this.board.printer.take();
  }

  /** Takes the same as `takeOutput`, as plain text. */
  takeTranscript(): string {
    return this.machine.characters.transcribe(this.takeOutput());
  }

  /** As `takeTranscript`, but a line that was too wide for the paper or the screen stays one line. */
  takeUnwrapped(): string {
    return this.machine.characters.transcribe(this.board.printer.takeUnwrapped());
  }

  /** Takes the lines from `load` that were refused since the last take. */
  takeRefusals(): Refusal[] {
    return this.progress.refusals.splice(0);
  }

  snapshot(): Snapshot {
    return {
      machine: this.machine.name,
      expansion: this.expansion,
      rom: this.board.rom,
      board: this.board.snapshot(),
      progress: structuredClone(this.progress),
    };
  }

  /** Goes back to a snapshot of this or any other session on the same machine. It can be used again. */
  restore({ machine, expansion, rom, board, progress }: Snapshot): void {
    if (machine !== this.machine.name) throw new Error(`A snapshot of ${machine} does not fit ${this.machine.name}.`);
    if (expansion !== this.expansion) throw new Error("A snapshot fits only a machine with the same memory.");
    this.board = this.board.withRom(rom);
    this.board.restore(board);
    this.progress = structuredClone(progress);
  }

  private advance(budget: number, waitingTakesTime: boolean): Pause {
    const { board } = this;
    const deadline = board.cycles + budget;
    while (board.jam === undefined) {
      if (this.isHalted) return "budget";
      const timeIsUp = board.cycles >= deadline;
      if (board.held && (timeIsUp || !waitingTakesTime)) return "waiting";
      if (timeIsUp) return "budget";
      const before = this.phase;
      board.run(Math.min(deadline, this.haltsAt) - board.cycles);
      const edit = board.journal.takeEdit();
      if (edit) for (const watcher of this.editWatchers) watcher(edit);
      const signal = board.hostPort.takeSignal();
      if (signal === "poll") return "polled";
      const pause = signal === "state" ? this.changePhase(before) : undefined;
      if (pause) return pause;
    }
    return "jammed";
  }

  private changePhase(before: Phase): Pause | undefined {
    const { progress, board } = this;
    for (const watcher of this.watchers) watcher(this.phase);
    if (this.phase === "running" && before === "prompt") {
      progress.startedAt = board.cycles;
      progress.endedAt = undefined;
      progress.ending = undefined;
      return "started";
    }
    if (this.phase === "ended") {
      progress.endedAt ??= board.cycles;
      progress.ending = readEnding(board, this.machine);
      const fileLine = progress.loading.get(board.keyboard.taken);
      const { reason, message } = progress.ending;
      if (fileLine !== undefined && reason === "error") progress.refusals.push({ fileLine, message });
      return "ended";
    }
    if (this.phase === "prompt") progress.loading.delete(board.keyboard.taken);
    return undefined;
  }

  private dropKeys(kept = 0): void {
    const { keyboard } = this.board;
    keyboard.cancel(kept);
    for (const lineEnd of this.progress.loading.keys()) {
      if (lineEnd > keyboard.taken + kept) this.progress.loading.delete(lineEnd);
    }
  }
}
