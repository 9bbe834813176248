import type { Listing } from "../listing/index.ts";
import type { Session, Snapshot } from "../session/index.ts";
import { Printout } from "./printout.ts";
import type { LoadReport, Update } from "./update.ts";

/** A fraction of a millisecond on a fast host, a few on a slow one. */
const CYCLES_A_STEP = 100_000;
/** Ample for the ROM to store a line, or to act on Break. */
const CYCLES_TO_SETTLE = 2_000_000;
/** The machine is held once it is this many characters ahead of the page. */
const MOST_UNSEEN = 4096;
const MOST_SET_ASIDE = 20;
const LONGEST_LINE = 255;

/** What the machine needs after a step. `polled`: it looked for a key in vain. `blocked`: a key, or the page. */
export type Need = "time" | "polled" | "blocked";

/** A machine exactly as it was left, in mid-game if need be. */
interface SetAside {
  readonly snapshot: Snapshot;
  readonly printout: Printout;
  readonly midLine: boolean;
}

/** A paste or a listing on its way through the keyboard. */
interface Typing {
  readonly keys: number;
  /** Keys that were queued after it. */
  behind: number;
  listing?: Omit<LoadReport, "refusals">;
}

/** Works one session as the page's controls ask. It reads no clock: a `Runner` decides when to `step`. */
export class Operator {
  #printout = new Printout();
  /** Oldest first. */
  #setAside: SetAside[] = [];
  #typing: Typing | undefined;
  #loaded: LoadReport | undefined;
  #replaced = false;
  /** Nothing has been typed since the last reset, so there is nothing to lose. */
  #blank = true;
  #midLine = false;
  #lastTold = "";

  constructor(
    private readonly session: Session,
    private readonly nextSeed: () => number,
  ) {}

  /** Whether the program is waiting at `INPUT`. */
  get isAsking(): boolean {
    return this.session.phase === "input";
  }

  /** More than a line's worth reports its progress, and can be cancelled. */
  type(text: string): void {
    if (text === "") return;
    const before = this.session.pendingKeys;
    this.session.type(text);
    const keys = this.session.pendingKeys;
    if (this.#typing) this.#typing.behind += keys - before;
    else if (text.length > LONGEST_LINE) this.#typing = { keys, behind: 0 };
    this.#blank = false;
    this.#midLine = !/[\r\n]$/.test(text);
  }

  /** Types a listing into a fresh machine. */
  load({ lines, notes }: Listing): void {
    const displaced = this.reset();
    this.session.load(lines);
    this.#blank = false;
    this.#typing = {
      keys: this.session.pendingKeys,
      behind: 0,
      listing: { linesTyped: lines.length, notes, displaced, running: false },
    };
  }

  /** Stops a paste where it is. A half-typed listing gives way to whatever it displaced. */
  cancel(): void {
    if (!this.#typing) return;
    const { listing } = this.#typing;
    this.#typing = undefined;
    this.session.cancelKeys();
    if (listing) this.#switchTo(listing.displaced ? this.#setAside.pop() : undefined);
  }

  /** Types `RUN`, having first entered a half-typed line, or stopped a program that is under way. */
  run(): void {
    if (this.#typing?.listing) this.#typing.listing = { ...this.#typing.listing, running: true };
    else {
      if (this.#midLine && this.session.phase === "prompt") this.type("\n");
      this.#settle();
      if (this.session.phase !== "prompt") {
        this.pressBreak();
        this.#settle();
      }
    }
    this.type("RUN\n");
  }

  pressBreak(): void {
    if (this.#typing?.listing) {
      this.cancel();
      return;
    }
    this.#typing = undefined;
    this.#midLine = false;
    this.session.pressBreak();
  }

  /** Switches to a fresh machine, and tells whether the old one was worth setting aside. */
  reset(): boolean {
    this.cancel();
    const old = this.#capture();
    if (old) this.#setAside = [...this.#setAside, old].slice(-MOST_SET_ASIDE);
    this.#switchTo(undefined);
    return old !== undefined;
  }

  /** Brings back the machine last set aside. The present one goes behind the oldest, so its turn comes again. */
  undo(): void {
    const wasLoadingOverIt = this.#typing?.listing?.displaced;
    this.cancel();
    const earlier = wasLoadingOverIt ? undefined : this.#setAside.pop();
    if (!earlier) return;
    const present = this.#capture();
    if (present) this.#setAside.unshift(present);
    this.#switchTo(earlier);
  }

  step(): Need {
    const { session } = this;
    if (this.#printout.unseen >= MOST_UNSEEN) return "blocked";
    const pause = session.run(CYCLES_A_STEP);
    this.#printout.add(session.takeOutput());

    const stopped = pause === "waiting" || pause === "jammed";
    if (stopped || this.#typedAll()) this.#finishTyping();
    if (stopped) return "blocked";
    return pause === "polled" && session.pendingKeys === 0 ? "polled" : "time";
  }

  /** Undefined if there is nothing new to tell. */
  takeUpdate(): Update | undefined {
    const { phase, jam } = this.session;
    const state = { phase, jam, progress: this.#progress(), canUndo: this.#setAside.length > 0 };
    const told = JSON.stringify(state);
    if (told === this.#lastTold && !this.#printout.unseen && !this.#replaced && !this.#loaded) return undefined;

    const update = { ...state, output: this.#printout.takeUnseen(), replaced: this.#replaced, loaded: this.#loaded };
    this.#lastTold = told;
    this.#replaced = false;
    this.#loaded = undefined;
    return update;
  }

  #settle(): void {
    this.session.runUntilWaiting(CYCLES_TO_SETTLE);
    this.#printout.add(this.session.takeOutput());
  }

  #progress(): number | undefined {
    if (!this.#typing) return undefined;
    const { keys, behind } = this.#typing;
    return 1 - Math.max(0, this.session.pendingKeys - behind) / Math.max(1, keys);
  }

  /** A listing's last line may yet be refused, until the machine has gone on to a later key. */
  #typedAll(): boolean {
    if (!this.#typing) return false;
    const left = this.session.pendingKeys - this.#typing.behind;
    return this.#typing.listing ? left < 0 : left <= 0;
  }

  #finishTyping(): void {
    const listing = this.#typing?.listing;
    if (listing) this.#loaded = { ...listing, refusals: this.session.takeRefusals() };
    this.#typing = undefined;
  }

  #capture(): SetAside | undefined {
    if (this.#blank) return undefined;
    return { snapshot: this.session.snapshot(), printout: this.#printout, midLine: this.#midLine };
  }

  /** To a machine that was set aside, or else to a fresh one. */
  #switchTo(other: SetAside | undefined): void {
    if (other) this.session.restore(other.snapshot);
    else this.session.reset(this.nextSeed());
    this.#printout = other?.printout ?? new Printout();
    this.#printout.rewind();
    this.#midLine = other?.midLine ?? false;
    this.#blank = !other;
    this.#loaded = undefined;
    this.#replaced = true;
  }
}
