/** What became of each line of a text, so that nothing is changed or dropped without a word. */
import { type Listing, type ListingLine, type Note, UnreadableError } from "./listing.ts";
import { excerpt } from "./read.ts";

export interface Fate {
  readonly fileLine: number;
  /** The line as it stood. It may hold any character. */
  readonly source: string;
  readonly outcome: "kept" | "changed" | "leftOut" | "blank";
  /** What it gave the program, with "\n" between two lines. Empty if it gave nothing, or was joined to another. */
  readonly text: string;
  /** Clauses that say how it was changed, or why it was left out. */
  readonly reasons: readonly string[];
}

/** The user's word on a line: take it tidied, take it as it stood, join it to the line above, or leave it out. */
export type Ruling = "keep" | "verbatim" | "join" | "leaveOut";

/** By `fileLine`. */
export type Rulings = Readonly<Record<number, Ruling>>;

/** The text holds no program. Its account lets the user say otherwise. */
export class NoListingError extends UnreadableError {
  constructor(
    message: string,
    readonly account: readonly Fate[],
  ) {
    super(message);
  }
}

/** Why something was done to a line. */
export interface Reason {
  readonly clause: string;
  /** Whether it needs no note: nobody wonders where a tab or a comment went. */
  readonly isQuiet?: boolean;
  /** Whether the line may have been meant as code, so that it is not to be lost in a summary of prose. */
  readonly isDoubtful?: boolean;
}

/** With more runs of prose than this, one note stands for them all. */
const MOST_RUNS = 3;
const MOST_DOUBTS = 10;

const shown = (text: string): string => excerpt(text.trim()).replace(/[\p{Other}\p{Zl}\p{Zp}]/gu, " ");
const andMore = (count: number): string => (count > 0 ? ` (and ${count} more line${count > 1 ? "s" : ""})` : "");

export class Ledger {
  private readonly changes = new Map<number, Reason[]>();
  private readonly omissions = new Map<number, Reason>();
  /** What each line gave the program. */
  private readonly texts = new Map<number, string[]>();

  constructor(private readonly sources: readonly ListingLine[]) {}

  change({ fileLine }: ListingLine, reason: Reason): void {
    const reasons = this.changes.get(fileLine) ?? [];
    if (!reasons.some(({ clause }) => clause === reason.clause)) this.changes.set(fileLine, [...reasons, reason]);
  }

  forgetChanges({ fileLine }: ListingLine): void {
    this.changes.delete(fileLine);
  }

  leaveOut({ fileLine }: ListingLine, reason: Reason): void {
    if (!this.omissions.has(fileLine)) this.omissions.set(fileLine, reason);
  }

  /** Says what these lines of the file gave the program, in place of anything said before. */
  use(lines: readonly ListingLine[]): void {
    for (const { fileLine } of lines) this.texts.set(fileLine, []);
    for (const { fileLine, text } of lines) if (text !== "") this.texts.get(fileLine)?.push(text);
  }

  /** `complaints` are what the machine's notation had to say about the lines that it was given. */
  account(complaints: readonly Note[] = []): Fate[] {
    const messages = new Map(complaints.map(({ fileLine, message }) => [fileLine, message]));
    return this.sources.map(({ fileLine, text: source }) => {
      const [text, omission] = [this.texts.get(fileLine)?.join("\n"), this.omissions.get(fileLine)?.clause];
      if (text === undefined) {
        const outcome = omission === undefined ? "blank" : "leftOut";
        return { fileLine, source, outcome, text: "", reasons: omission === undefined ? [] : [omission] };
      }
      const reasons = (this.changes.get(fileLine) ?? []).map(({ clause }) => clause);
      const complaint = messages.get(fileLine);
      if (complaint) reasons.push(complaint);
      if (reasons.length === 0 && text.trim() !== source.trim()) reasons.push("spelled in the machine's characters");
      return { fileLine, source, outcome: reasons.length > 0 ? "changed" : "kept", text, reasons };
    });
  }

  /** The account in brief. */
  notes(): Listing["notes"] {
    return [...this.changeNotes(), ...this.omissionNotes()];
  }

  /** One for each kind of change. Kinds that differ only in a number are one. */
  private changeNotes(): Note[] {
    const kinds = new Map<string, Note & { more: number }>();
    for (const { fileLine } of this.sources) {
      if (!this.texts.has(fileLine)) continue;
      for (const { clause, isQuiet } of this.changes.get(fileLine) ?? []) {
        if (isQuiet) continue;
        const kind = clause.replace(/\d+/g, "");
        const first = kinds.get(kind);
        if (first) first.more++;
        else kinds.set(kind, { fileLine, message: clause, more: 0 });
      }
    }
    return Array.from(kinds.values(), ({ fileLine, message, more }) => ({
      fileLine,
      message: message + andMore(more),
    }));
  }

  private omissionNotes(): Note[] {
    const doubts: Note[] = [];
    const runs: (Note & { count: number })[] = [];
    let run: (typeof runs)[number] | undefined;
    for (const { fileLine, text } of this.sources) {
      if (this.texts.has(fileLine)) run = undefined;
      const reason = this.texts.has(fileLine) ? undefined : this.omissions.get(fileLine);
      if (!reason || reason.isQuiet) continue;
      const note = (): Note => ({ fileLine, message: `left out, as ${reason.clause}: ${shown(text)}` });
      if (reason.isDoubtful && doubts.length < MOST_DOUBTS) doubts.push(note());
      else if (run) run.count++;
      else {
        run = { ...note(), count: 1 };
        runs.push(run);
      }
    }
    if (runs.length <= MOST_RUNS) {
      const notes = runs.map(({ fileLine, message, count }) => ({ fileLine, message: message + andMore(count - 1) }));
      return [...doubts, ...notes];
    }
    const count = runs.reduce((sum, each) => sum + each.count, 0);
    return [...doubts, { fileLine: 0, message: `${count} lines of other text are left out, in ${runs.length} places` }];
  }
}
