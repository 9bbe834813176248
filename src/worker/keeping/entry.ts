import type { Program } from "../../listing/index.ts";
import type { Machine } from "../../session/index.ts";
import type { Desk } from "../desk.ts";
import { claim, isOpenElsewhere } from "./claims.ts";
import { unsentText } from "./drafts.ts";
import { gameOn } from "./game.ts";
import { growsFrom, NOTHING_WRITTEN, type Written, written } from "./listings.ts";
import { FORMAT, type Game, newId, type ProgramRecord } from "./records.ts";
import { isForWantOfRoom, type Store } from "./store.ts";

/** How often a game is stored while it runs and no key comes. */
const RUNNING_MS = 2000;

type Contents = Omit<ProgramRecord, "id" | "revision">;

interface Note {
  readonly contents: Contents;
  readonly game: Game | undefined;
  readonly edits: number;
}

/** One machine's place in the store. */
export class Entry {
  /** As this tab last read or wrote it. */
  #stored: Pick<ProgramRecord, "id" | "revision" | "listing"> | undefined;
  #unkept: Note | undefined;
  #written: Written = NOTHING_WRITTEN;
  /** The machine's count of edits when this entry was begun. */
  #begunAt: number | undefined;
  #noted = { state: "", command: Number.NaN, at: 0 };

  constructor(
    readonly desk: Desk,
    stored?: ProgramRecord,
  ) {
    this.#stored = stored;
  }

  get id(): string | undefined {
    return this.#stored?.id;
  }

  /** Whether the machine has moved on from the last note by enough to call for another. */
  get hasNews(): boolean {
    const { session, blank, isUntouched } = this.desk;
    const isOverdue = session.phase === "running" && Date.now() > this.#noted.at + RUNNING_MS;
    return !blank && !isUntouched && (isOverdue || this.#state !== this.#noted.state);
  }

  /** Takes down the machine as it is now. Listing its program is the costly part, and a run cannot edit that. */
  note(program: () => Program<Machine> | undefined): void {
    const { session, setup } = this.desk;
    const command = session.cycles - session.commandCycles;
    const inPlay = session.phase !== "prompt" && session.phase !== "ended";
    if (!inPlay || command !== this.#noted.command) this.#written = written(program());
    this.#noted = { state: this.#state, command, at: Date.now() };
    const contents = {
      ...this.#written,
      format: FORMAT,
      machine: setup.machine.name,
      expansion: setup.expansion,
      chosen: setup.chosen ?? false,
      guest: setup.guest,
      draft: unsentText(this.desk),
      inPlay,
      changed: Date.now(),
    };
    this.#unkept = { contents, game: gameOn(this.desk), edits: this.desk.edits };
  }

  /** Stores the last note. With no room for the game it still rejects, but there may be room for the listing. */
  async write(store: Store): Promise<void> {
    const unkept = this.#unkept;
    if (!unkept) return;
    try {
      await this.#put(store, unkept);
    } catch (error) {
      if (isForWantOfRoom(error)) await this.#put(store, { ...unkept, game: undefined });
      throw error;
    }
    if (this.#unkept === unkept) this.#unkept = undefined;
  }

  /** As a new entry, if the program is another, or another tab has written this one. */
  async #put(store: Store, { contents, game, edits }: Note): Promise<void> {
    const old = this.#stored;
    // A guest that keeps replacing its own program must not bury the user's under its entries.
    const isGuestsDoing = contents.guest !== undefined && edits === this.#begunAt;
    const isSequel = old && (isGuestsDoing || growsFrom(contents.listing, old.listing));
    const next = isSequel && { ...contents, id: old.id, revision: old.revision + 1 };
    if (next && (await store.putProgram(next, game))) this.#stored = next;
    else {
      const first = { ...contents, id: newId(), revision: 1 };
      await claim(first.id);
      await store.putProgram(first, game);
      this.#stored = first;
      this.#begunAt = edits;
      await dropRepeats(store, first);
    }
  }

  get #state(): string {
    const { keysTaken, pendingKeys, phase } = this.desk.session;
    return JSON.stringify([keysTaken, pendingKeys, phase, unsentText(this.desk)]);
  }
}

/** An older entry that has the same listing and nothing more would only be clutter. */
async function dropRepeats(store: Store, latest: ProgramRecord): Promise<void> {
  for (const { id, machine, guest, listing, prg, name, draft, inPlay } of await store.programs()) {
    const isRepeat = machine === latest.machine && listing === latest.listing && `${prg}` === `${latest.prg}`;
    if (id === latest.id || !isRepeat || guest !== latest.guest || name || draft || inPlay) continue;
    if (!(await isOpenElsewhere(id))) await store.deleteProgram(id);
  }
}
