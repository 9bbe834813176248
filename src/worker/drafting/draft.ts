import {
  byNumber,
  type Changes,
  changesBetween,
  numberOf,
  type Spelling,
  type Stored,
  spellingFor,
} from "../../listing/editing/index.ts";
import type { Listing, Program } from "../../listing/index.ts";
import type { Machine, Session } from "../../session/index.ts";
import { copyAtPrompt, isSameProgram, storedProgram } from "../../session/stored.ts";
import type { Origin } from "../desk.ts";

/** Ample to store a memory full of lines. */
const CYCLES_TO_ENTER = 2_000_000_000;

const NOTHING: Stored = { text: "", file: undefined };

/**
 * The text of the listing pane, and how it differs from the program in one machine. Both sides are followed by their
 * changes to numbered lines, so a row that neither has touched keeps its spelling, and no other row is ever touched.
 */
export class Draft {
  readonly spelling: Spelling;
  /** The codes that a magazine printed beside the lines, by their numbers. */
  readonly checksums = new Map<number | undefined, string | undefined>();
  /** What the machine said to each row that it would not store. */
  readonly refusals = new Map<string, string>();
  #rows: readonly string[];
  #isEdited = false;
  /** Commands that came with the listing, such as `HIMEM=`. */
  readonly #preamble: readonly string[];
  #stored: Stored;
  /** The machine's lines as it last listed them, and as the rows that they came from. */
  #listed: ReadonlyMap<number, string>;
  readonly #held: Map<number, string | undefined>;
  readonly #forMachine = new Map<number, string | undefined>();
  #forPane = new Map<number, string | undefined>();

  constructor(
    private readonly session: Session,
    origin?: Origin,
  ) {
    const given = origin?.program.kind === "listing" ? origin.program.lines : [];
    const lines = given.some(({ isCommand }) => isCommand) ? [] : given;
    this.#stored = (origin && storedProgram(session.machine, origin.snapshot)) ?? NOTHING;
    this.spelling = spellingFor(session.machine, lines, this.#stored);
    this.#listed = byNumber(this.spelling.write(this.#stored));
    this.#rows = [...(lines.length > 0 ? lines.map(({ text }) => text) : this.#listed.values()), ""];
    this.#preamble = lines.map(({ text }) => text).filter((row) => numberOf(row) === undefined);

    const refusals = new Map(origin?.refusals.map(({ fileLine, message }) => [fileLine, message]));
    for (const { text, fileLine, checksum } of lines) {
      const refusal = refusals.get(fileLine);
      if (refusal !== undefined) this.refusals.set(text, refusal);
      this.checksums.set(numberOf(text), checksum);
    }
    this.#held = byNumber(this.#rows.filter((row) => !this.refusals.has(row)));
  }

  /** For another machine, with the same origin. Where its lines differ, `takeChanges` will tell. */
  copyFor(session: Session, origin: Origin | undefined): Draft {
    const copy = new Draft(session, origin);
    const copyMap = <Key, Value>(from: Map<Key, Value>, to: Map<Key, Value>) => {
      to.clear();
      for (const [key, value] of from) to.set(key, value);
    };
    copy.#rows = this.#rows;
    copy.#isEdited = this.#isEdited;
    copy.#stored = this.#stored;
    copy.#listed = this.#listed;
    copyMap(this.checksums, copy.checksums);
    copyMap(this.refusals, copy.refusals);
    copyMap(this.#held, copy.#held);
    copyMap(this.#forMachine, copy.#forMachine);
    copyMap(this.#forPane, copy.#forPane);
    return copy;
  }

  get rows(): readonly string[] {
    return this.#rows;
  }

  /** Whether it has edits that the machine has yet to be given. */
  get isAhead(): boolean {
    return this.#forMachine.size > 0;
  }

  /** The whole program as the pane has it, if that is more than the machine or its origin could tell. */
  get editedProgram(): (Program<Machine> & Listing) | undefined {
    if (!this.#isEdited) return undefined;
    const { machine, expansion } = this.session;
    const numbered = [...byNumber(this.#rows)].sort(([a], [b]) => a - b).map(([, row]) => row);
    const rows = [...this.#preamble.filter((row) => this.#rows.includes(row)), ...numbered];
    const lines = rows.map((row, index) => ({ ...this.spelling.read(row), fileLine: index + 1 }));
    return { kind: "listing", lines, notes: [], machine, expansion, reason: "", account: [] };
  }

  edit(rows: readonly string[]): void {
    for (const [number, row] of changesBetween(byNumber(this.#rows), byNumber(rows))) {
      if (row === this.#held.get(number)) this.#forMachine.delete(number);
      else this.#forMachine.set(number, row);
    }
    this.#isEdited ||= this.isAhead;
    this.#rows = rows;
  }

  /** What has become of the machine's lines since the last take, other than by the pane's own edits. */
  takeChanges(): Changes {
    this.#look();
    const changes = this.#forPane;
    this.#forPane = new Map();
    return changes;
  }

  /** Types the changed lines, unseen. The machine must be waiting at its prompt. */
  enter(): void {
    const { session } = this;
    this.#look();
    const edits = this.#edits;
    this.#forMachine.clear();
    const wasPaced = session.paced;
    session.paced = false;
    for (const [number, row] of edits) {
      const refusal = this.#type(row ?? `${number}`);
      if (refusal === undefined) this.#held.set(number, row);
      if (refusal === undefined) this.refusals.delete(row ?? "");
      else if (row !== undefined) this.refusals.set(row, refusal);
    }
    session.paced = wasPaced;
    this.#listed = this.#list();
  }

  /** What the machine would hold if it were given the edits now. */
  storedWithEdits(): Stored | undefined {
    const copy = copyAtPrompt(this.session.machine, this.session.snapshot());
    if (!copy) return undefined;
    for (const [number, row] of this.#edits) this.#type(row ?? `${number}`, copy);
    return storedProgram(copy.machine, copy.snapshot());
  }

  /** Lines go out before others come in, so that a renumbered program needs no more memory than it did. */
  get #edits(): [number, string | undefined][] {
    return [...this.#forMachine].sort(([, a], [, b]) => Number(a !== undefined) - Number(b !== undefined));
  }

  /** Gives the machine's words if it refuses the row. */
  #type(row: string, session = this.session): string | undefined {
    const { isUntypable, ...line } = this.spelling.read(row);
    if (isUntypable) return "it cannot be typed";
    if (session.machine.quietPrefix !== undefined) session.press(session.machine.quietPrefix);
    session.load([{ ...line, fileLine: 0 }]);
    session.runUntilWaiting(CYCLES_TO_ENTER);
    session.takeOutput();
    return session.takeRefusals()[0]?.message;
  }

  #look(): void {
    const listed = this.#list();
    for (const [number, row] of changesBetween(this.#listed, listed)) {
      this.#held.set(number, row);
      if (!this.#forMachine.has(number)) this.#forPane.set(number, row);
    }
    this.#listed = listed;
  }

  /** A machine that no longer answers is taken to be as it was. */
  #list(): ReadonlyMap<number, string> {
    const stored = storedProgram(this.session.machine, this.session.snapshot());
    if (!stored || isSameProgram(stored, this.#stored)) return this.#listed;
    this.#stored = stored;
    return byNumber(this.spelling.write(stored));
  }
}
