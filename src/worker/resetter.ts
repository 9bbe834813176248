import { reenter } from "../session/reenter.ts";
import { Desk } from "./desk.ts";
import type { Operator } from "./operator.ts";

/** Serves the Reset key: a fresh machine, with the user's listing in it whatever has become of the old one. */
export class Resetter {
  /** The last machine that it made, and how many keys that had then taken. */
  #made: { desk: Desk; keysTaken: number } | undefined;

  constructor(private readonly operator: Operator) {}

  /** Tells whether there was anything to take along. */
  reset(): boolean {
    const { operator } = this;
    const { desk: old, loading, session } = operator;
    const { chosen, guest } = old.setup;
    if (loading) {
      operator.load(loading, { chosen, guest });
      return true;
    }
    const { history } = old.backup;
    const hasListing = history.base !== undefined || history.lines.length > 0;
    if (!hasListing && !old.draft?.rows.some((row) => row.trim() !== "")) {
      operator.startAfresh();
      return false;
    }

    const desk = new Desk(old.setup, operator.nextSeed());
    desk.session.runUntilWaiting();
    desk.printout.add(desk.session.takeOutput());
    reenter(history, desk.backup);
    desk.blank = false;
    desk.origin = old.origin;
    desk.draft = old.draft?.copyFor(desk.session, old.origin);

    // So that Undo leads to the game however often Reset was pressed.
    const isRepeat = this.#made?.desk === old && this.#made.keysTaken === session.keysTaken + session.pendingKeys;
    operator.resume(desk, { isRepeat });
    this.#made = { desk, keysTaken: desk.session.keysTaken };
    return true;
  }
}
