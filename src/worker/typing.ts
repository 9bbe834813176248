import type { Program } from "../listing/index.ts";
import type { Machine, Session } from "../session/index.ts";
import type { LoadReport } from "./update.ts";

/** A program that is going in, and what is to be said of it. */
export interface Load {
  readonly program: Program<Machine>;
  report: Omit<LoadReport, "refusals">;
}

/** A paste or a program on its way through the keyboard: all the keys that are pending when this is made. */
export class Typing {
  /** Keys that were queued after it. */
  behind = 0;
  readonly #keys: number;

  constructor(
    private readonly session: Session,
    readonly load?: Load,
  ) {
    this.#keys = session.pendingKeys;
  }

  get progress(): number {
    return 1 - Math.max(0, this.#left) / Math.max(1, this.#keys);
  }

  /** A listing's last line may yet be refused, until the machine has gone on to a later key or started to run. */
  get isOver(): boolean {
    if (!this.load) return this.#left <= 0;
    return this.#left < 0 || (this.session.pendingKeys === 0 && this.load.report.running);
  }

  get #left(): number {
    return this.session.pendingKeys - this.behind;
  }
}
