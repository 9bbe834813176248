import { UnreadableError } from "../listing/index.ts";
import {
  type Controls,
  DEFAULT_MACHINE,
  endAt,
  type Machine,
  NOTHING_HELD,
  offersKey,
  type Pause,
  pressForPoll,
  runPastFullScreen,
  Session,
  type Snapshot as SessionState,
  startCommand,
} from "../session/index.ts";
import type { Computer, Note, Snapshot, Turn } from "./api.ts";
import { loadedSession } from "./loading.ts";
import { checkNames, checkSeed, type Settings, shown } from "./options.ts";

interface Progress {
  /** The machine with its program just loaded, and the command that starts that. */
  readonly program?: { readonly state: SessionState; readonly command: string };
  /** Of the last turn. */
  readonly status?: Turn["status"];
  /** Whether the program looks for a key, rather than waits for one. */
  readonly isPolling?: boolean;
  readonly polls: number;
}

/** What each snapshot stands for, out of its holder's reach. */
const moments = new WeakMap<Snapshot, { machine: Machine; state: SessionState; held: Controls; progress: Progress }>();

const INSTEAD: Record<Turn["status"], string> = {
  input: "the program waits for a line: use answer()",
  key: "the program waits for one key: use press()",
  ready: "the program has finished: run() starts it again",
  error: "the program has stopped with an error: run() starts it again",
  cycles: "the program has used up maxCycles: run() starts it again",
};

export class SessionComputer implements Computer {
  readonly #settings: Settings;
  #session: Session;
  #progress: Progress = { polls: 0 };

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#session = new Session(settings.machine ?? DEFAULT_MACHINE, settings);
    this.#session.runUntilWaiting();
  }

  load(listing: string | Uint8Array, options: { program?: string } = {}): Note[] {
    checkNames("load", options, ["program"]);
    if (typeof listing !== "string" && !ArrayBuffer.isView(listing)) {
      throw new TypeError(`load takes a listing as a string or a Uint8Array, not ${shown(listing)}.`);
    }
    try {
      const { session, command, notes } = loadedSession(listing, options.program, this.#settings);
      this.#session = session;
      this.#progress = { program: { state: session.snapshot(), command }, polls: 0 };
      return notes;
    } catch (cause) {
      throw cause instanceof UnreadableError
        ? new Error(`Cannot load the listing. ${cause.message}`, { cause })
        : cause;
    }
  }

  run(options: { seed?: number } = {}): Turn {
    checkNames("run", options, ["seed"]);
    const seed = options.seed === undefined ? undefined : checkSeed(options.seed);
    const { program } = this.#progress;
    if (!program) throw new Error("Cannot run, as there is no program: use load() first.");
    const session = this.#session;
    session.restore(program.state);
    session.held = NOTHING_HELD;
    if (seed !== undefined) session.reseed(seed);
    startCommand(session, program.command);
    this.#progress = { program, polls: 0 };
    return this.#takeTurn();
  }

  answer(line: string | number): Turn {
    this.#expect("input", "answer");
    const text = Number.isFinite(line) ? String(line).toUpperCase() : line;
    if (typeof text !== "string" || /[\r\n]/.test(text)) {
      throw new TypeError(`answer takes a number, or one line without its line end, not ${shown(line)}.`);
    }
    this.#checkKeys(text);
    this.#session.type(`${text}\n`);
    return this.#takeTurn();
  }

  press(key?: string): Turn {
    this.#expect("key", "press a key");
    if (key === undefined) return this.#takeTurn();
    if (typeof key !== "string" || [...key].length !== 1) {
      throw new TypeError(`press takes one character, not ${shown(key)}.`);
    }
    this.#checkKeys(key);
    if (this.#progress.isPolling) pressForPoll(this.#session, key);
    else this.#session.type(key);
    return this.#takeTurn();
  }

  screen(): string[] | undefined {
    return this.#session.screen?.text().map((row) => row.trimEnd());
  }

  snapshot(): Snapshot {
    const snapshot = Object.freeze({ [Symbol.toStringTag]: "Snapshot" } as const);
    const { machine, held } = this.#session;
    moments.set(snapshot, { machine, held, state: this.#session.snapshot(), progress: this.#progress });
    return snapshot;
  }

  restore(snapshot: Snapshot): void {
    const moment = moments.get(snapshot);
    if (!moment) throw new TypeError("restore takes the very object that snapshot() gave. A copy will not do.");
    const { machine, state, held, progress } = moment;
    if (machine !== this.#session.machine || state.expansion !== this.#session.expansion) {
      this.#session = new Session(machine, { seed: this.#settings.seed, expansion: state.expansion });
    }
    this.#session.restore(state);
    this.#session.held = held;
    this.#progress = progress;
  }

  #expect(wanted: Turn["status"], action: string): void {
    const { status } = this.#progress;
    if (status === wanted) return;
    throw new Error(`Cannot ${action}, as ${status ? INSTEAD[status] : "no program is running: use run() first"}.`);
  }

  #checkKeys(text: string): void {
    const { name, characters } = this.#session.machine;
    const lacking = [...text].find((character) => characters.keyFor(character) === undefined);
    if (lacking !== undefined) throw new RangeError(`The ${name} has no key for ${shown(lacking)}.`);
  }

  #takeTurn(): Turn {
    const session = this.#session;
    const limit = session.commandCycles + this.#settings.maxCycles;
    let { polls } = this.#progress;
    let pause: Pause;
    let status: Turn["status"] | undefined;
    do {
      pause = runPastFullScreen(session, limit - session.commandCycles);
      const end = endAt(pause, session, limit);
      if (end) status = end === "break" ? "error" : end;
      else if (pause === "waiting") status = session.phase === "key" ? "key" : "input";
      else if (pause === "polled" && offersKey(session, polls++)) status = "key";
    } while (!status);
    this.#progress = { ...this.#progress, status, polls, isPolling: pause === "polled" };
    const turn = { printed: session.takeUnwrapped(), status };
    return status === "error" ? { ...turn, error: session.jam ?? session.ending?.message } : turn;
  }
}
