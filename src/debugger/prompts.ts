import type { Phase, Session, Snapshot } from "../session/index.ts";

const PAGE_SIZE = 1024;
const MOST_PROMPTS = 200;
/** Besides the oldest prompt's, which has all of memory: some 110 KB. */
const MOST_CHANGED_BYTES = 4 * 2 ** 20;

/** A moment at which a program began to wait for an answer. */
export interface Prompt {
  readonly id: number;
  /** How many characters the host had taken from the printer. */
  readonly printed: number;
  /** The last lines of the transcript, the answer among them. Undefined until that is given. */
  exchange: string | undefined;
}

interface Kept extends Prompt {
  readonly snapshot: Snapshot;
  /** The snapshot's memory, which it lacks. A page that has not changed is the same object as in the one before. */
  readonly pages: readonly (readonly Uint8Array[])[];
  readonly changedBytes: number;
}

const asks = (phase: Phase | "break"): boolean => phase === "input" || phase === "key";

/** Keeps a session as it was at each prompt. A player wants to go back only after losing, so this is always on. */
export class Prompts {
  /** Oldest first. */
  #kept: Kept[] = [];
  #nextId = 1;

  constructor(
    private readonly session: Session,
    private readonly printed: () => number,
  ) {
    session.watchers.add((event) => {
      const last = this.#kept.at(-1);
      if (last) last.exchange ??= session.machine.characters.transcribe(session.board.printer.recent());
      if (asks(event)) this.#keep();
    });
  }

  get all(): readonly Prompt[] {
    return this.#kept;
  }

  snapshotAt(id: number): Snapshot | undefined {
    const kept = this.#kept.find((each) => each.id === id);
    return kept && withMemory(kept.snapshot, kept.pages.map(joined));
  }

  /** For when the session is back at this prompt. */
  reopen(id: number): void {
    this.#kept = this.#kept.filter((each) => each.id <= id);
    const last = this.#kept.at(-1);
    if (last) last.exchange = undefined;
  }

  #keep(): void {
    const whole = this.session.snapshot();
    const earlier = this.#kept.at(-1)?.pages;
    let changedBytes = 0;
    const pages = whole.board.cpu.memory.map((part, partIndex) =>
      Array.from({ length: Math.ceil(part.length / PAGE_SIZE) }, (_, index) => {
        const page = part.subarray(index * PAGE_SIZE, (index + 1) * PAGE_SIZE);
        const before = earlier?.[partIndex]?.[index];
        if (before && isSame(page, before)) return before;
        changedBytes += page.length;
        return page.slice();
      }),
    );
    const prompt = { id: this.#nextId++, printed: this.printed(), exchange: undefined };
    this.#kept.push({ ...prompt, snapshot: withMemory(whole, []), pages, changedBytes });
    const size = () => this.#kept.slice(1).reduce((sum, each) => sum + each.changedBytes, 0);
    while (this.#kept.length > MOST_PROMPTS || size() > MOST_CHANGED_BYTES) this.#kept.shift();
  }
}

function isSame(one: Uint8Array, other: Uint8Array): boolean {
  for (let index = 0; index < one.length; index++) if (one[index] !== other[index]) return false;
  return true;
}

function joined(pages: readonly Uint8Array[]): Uint8Array {
  const part = new Uint8Array(pages.reduce((length, page) => length + page.length, 0));
  for (const [index, page] of pages.entries()) part.set(page, index * PAGE_SIZE);
  return part;
}

const withMemory = ({ board, ...rest }: Snapshot, memory: Uint8Array[]): Snapshot => ({
  ...rest,
  board: { ...board, cpu: { ...board.cpu, memory } },
});
