import type { Edit } from "../devices/journal.ts";
import type { Binary, ListingLine } from "../listing/index.ts";
import type { Session, Snapshot } from "./session.ts";

/** A whole program: as the host gave it, or in a machine that has just loaded it. */
export type Base = { readonly given: readonly ListingLine[] | Binary } | { readonly loaded: Snapshot };

/** How the user's program came to be. Each edit makes a new one. */
export interface History {
  readonly base?: Base;
  /** The keys of each line that was entered after that. */
  readonly lines: readonly (readonly number[])[];
}

/** Follows a session's program by the edits that its ROM reports, out of reach of any `POKE`. See `reenter`. */
export class Backup {
  #history: History = { lines: [] };
  /** What a program's own `NEW` or `LOAD` has left. It becomes the user's only by being edited. */
  #successor: History | undefined;
  /** The keyboard's count of keys at the end of the given program, whose own edits are no news. */
  #givenUntil = -1;

  constructor(readonly session: Session) {
    session.editWatchers.add((edit) => this.#note(edit));
  }

  get history(): History {
    const { session } = this;
    const isUnreported = session.keysTaken > 0 && !session.board.journal.isKept;
    return isUnreported ? { base: { loaded: session.snapshot() }, lines: [] } : this.#history;
  }

  /** For a program that the session already holds. */
  startFrom(given: readonly ListingLine[] | Binary): void {
    this.#history = { base: { given }, lines: [] };
    this.#successor = undefined;
  }

  /** For one that its pending keys will put in. */
  expect(given: readonly ListingLine[] | Binary): void {
    this.startFrom(given);
    this.#givenUntil = this.session.keysTaken + this.session.pendingKeys;
  }

  #note(edit: Edit): void {
    if (this.session.keysTaken <= this.#givenUntil) return;
    if (edit.kind !== "line") {
      this.#successor = { base: edit.kind === "loaded" ? { loaded: this.session.snapshot() } : undefined, lines: [] };
      if (!edit.wasTyped) return;
    }
    const { base, lines } = this.#successor ?? this.#history;
    this.#history = { base, lines: edit.kind === "line" ? [...lines, edit.keys] : lines };
    this.#successor = undefined;
  }
}
