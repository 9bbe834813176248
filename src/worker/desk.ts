import { Prompts } from "../debugger/prompts.ts";
import type { Program } from "../listing/index.ts";
import { Backup, type Machine, type Refusal, Session, type Snapshot } from "../session/index.ts";
import type { Draft } from "./drafting/draft.ts";
import { Monitor } from "./monitor.ts";
import { Printout } from "./printout.ts";
import type { Description } from "./update.ts";

/** Which machine to switch on. */
export interface Setup {
  readonly machine: Machine;
  readonly expansion?: string;
  /** Whether the user chose it, so that a listing stays on it whatever it looks like. */
  readonly chosen?: boolean;
  /** The name of its own disk, for a program that an address brought: see `guestName`. */
  readonly guest?: string;
}

/** The program as it was given, the lines of it that were refused, and the machine as that left it. */
export interface Origin {
  readonly program: Program<Machine>;
  readonly refusals: readonly Refusal[];
  readonly snapshot: Snapshot;
}

/** One machine with all that belongs to it, so that it can be set aside whole, in mid-game if need be. */
export class Desk {
  readonly session: Session;
  readonly backup: Backup;
  readonly monitor: Monitor;
  readonly printout = new Printout();
  readonly prompts: Prompts;
  /** Nothing has been typed, so there is nothing to lose. */
  blank = true;
  /** It holds a guest, which the user has yet to play or edit. Nothing of it is stored. */
  isUntouched = false;
  /** Goes up with whatever the user does that could change the program. */
  edits = 0;
  midLine = false;
  origin: Origin | undefined;
  /** What the listing pane holds for this machine, once it has been opened on it. */
  draft: Draft | undefined;

  constructor(
    readonly setup: Setup,
    seed: number,
  ) {
    this.session = new Session(setup.machine, { seed, expansion: setup.expansion });
    this.backup = new Backup(this.session);
    this.monitor = new Monitor(this.session);
    this.prompts = new Prompts(this.session, () => this.printout.total);
  }

  touch({ mayEdit = false } = {}): void {
    this.isUntouched = false;
    if (mayEdit) this.edits++;
  }

  /** For a page that has seen nothing of this machine: it is then told everything afresh. */
  introduce(): Description {
    const { machine, expansion, chosen = false, guest } = this.setup;
    this.printout.rewind();
    this.monitor.rewind();
    return {
      machine: machine.name,
      title: machine.title,
      expansion,
      expansions: machine.expansions ?? [],
      chosen,
      guest,
      hasScreen: this.session.screen !== undefined,
      hasClock: machine.clock !== undefined,
      keyLayout: machine.keyLayout?.(),
      hint: this.blank ? machine.hint : undefined,
    };
  }
}
