import { offerOf } from "../../session/index.ts";
import type { Desk, Setup } from "../desk.ts";
import { fetchMachine } from "../fetching.ts";
import type { Operator } from "../operator.ts";
import type { Porter } from "../porter.ts";
import { claim } from "./claims.ts";
import { Disks } from "./disks.ts";
import { putBackText } from "./drafts.ts";
import { Entry } from "./entry.ts";
import { deskFor } from "./game.ts";
import { programIn } from "./listings.ts";
import { isForWantOfRoom, Store } from "./store.ts";

/** How long a change waits to be stored, so that a burst of keys is one write. */
const DELAY_MS = 150;

/** What the page is told. */
export type KeepingNews =
  /** The machine is stored under this id, or has nothing to store. */
  | { readonly kind: "kept"; readonly id: string | undefined }
  | { readonly kind: "full" | "blocked" }
  /** For the first time, a guest has written to its disk or looked there in vain. */
  | { readonly kind: "guestDisk" };

/** How much of a stored program came back. */
export type Return = "game" | "listing" | "nothing";

/** Stores the machine and its disk whenever they change, and brings them back. */
export class Keeper {
  readonly store = new Store();
  readonly disks = new Disks(this.store);
  readonly #entries = new WeakMap<Desk, Entry>();
  /** Those with notes that have yet to be stored. */
  readonly #unkept = new Set<Entry>();
  /** A machine that is taking a listing holds only part of it, and may be given up half way. */
  #loading: Desk | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #writing: Promise<void> = Promise.resolve();
  /** A write is waiting for its turn, and will take whatever has been noted by then. */
  #isQueued = false;
  #toldId: string | undefined | null = null;
  /** The trouble has been told, and nothing has been saved or loaded since. */
  #hasComplained = false;

  constructor(
    private readonly operator: Operator,
    private readonly porter: Porter,
    private readonly tell: (news: KeepingNews) => void,
  ) {
    this.disks.insertInto(operator.desk);
    this.disks.onChange = () => {
      this.#hasComplained = false;
      this.wake();
    };
    this.disks.onGuestsFirstUse = () => tell({ kind: "guestDisk" });
    operator.beforeSwitch = (next) => {
      this.#note();
      this.disks.insertInto(next);
      this.#hasComplained = false;
    };
  }

  /** For whenever the machine has been given something to do. */
  wake(): void {
    this.disks.noticeRewind();
    if (this.operator.loading) this.#loading = this.operator.desk;
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      // A store that has failed is tried again only with something new.
      if (this.#look() || !this.#hasComplained) this.#queueWrite();
    }, DELAY_MS);
  }

  /** Stores all that is new. It never rejects: the page is told of trouble, and the next flush tries again. */
  flush(): Promise<void> {
    this.#look();
    return this.#queueWrite();
  }

  /** Puts a stored program in the machine's place: in mid-game, unless it is wanted `afresh` or that cannot be. */
  async bringBack(id: string, { afresh = false } = {}): Promise<Return> {
    if (id === this.currentId && !afresh) return "game";
    // It may be the machine that has only just been set aside.
    if (this.#unkept.size > 0) await this.flush();
    const { program: record, game } = (await this.store.program(id)) ?? {};
    if (!record || !offerOf(record.machine)) return "nothing";
    const { expansion, chosen, guest, draft } = record;
    const setup: Setup = { machine: await fetchMachine(record.machine), expansion, chosen, guest };
    const isOurs = !afresh && (await claim(id));
    const program = programIn(record, setup);
    const desk = game && !afresh ? deskFor(game, setup) : undefined;

    const { operator } = this;
    if (desk) {
      if (program) desk.backup.startFrom(program.kind === "listing" ? program.lines : program);
      if (program && draft === undefined) desk.origin = { program, refusals: [], snapshot: desk.session.snapshot() };
      this.#entries.set(desk, new Entry(desk, isOurs ? record : undefined));
      operator.resume(desk);
    } else if (program) operator.load(program, { chosen, guest });
    else if (draft === undefined) return "nothing";
    else operator.startAfresh(setup);
    if (draft !== undefined) putBackText(operator.desk, draft);
    return desk ? "game" : "listing";
  }

  get currentId(): string | undefined {
    return this.#entries.get(this.operator.desk)?.id;
  }

  /** Takes a note, and looks again soon unless the machine is at rest. */
  #look(): boolean {
    const { loading, session } = this.operator;
    const hasNews = this.#note();
    if (hasNews || loading || session.pendingKeys > 0 || session.phase === "running") this.wake();
    return hasNews;
  }

  #queueWrite(): Promise<void> {
    if (this.#isQueued) return this.#writing;
    this.#isQueued = true;
    this.#writing = this.#writing.then(() => {
      this.#isQueued = false;
      return this.#write().catch((error) => this.#complain(error));
    });
    return this.#writing;
  }

  /** Tells whether there was anything new. */
  #note(): boolean {
    const { desk, loading } = this.operator;
    if (loading || (desk === this.#loading && !desk.origin)) return false;
    const entry = this.#entries.get(desk) ?? new Entry(desk);
    this.#entries.set(desk, entry);
    if (!entry.hasNews) return false;
    entry.note(() => this.porter.enteredProgram());
    this.#unkept.add(entry);
    return true;
  }

  /** The files go first, being small, and what the user asked to have saved. */
  async #write(): Promise<void> {
    const [filing] = await Promise.allSettled([this.disks.write()]);
    for (const entry of [...this.#unkept]) {
      this.#unkept.delete(entry);
      await entry.write(this.store).catch((error) => {
        this.#tellId();
        if (entry.desk === this.operator.desk) this.#unkept.add(entry);
        throw error;
      });
    }
    this.#tellId();
    if (filing.status === "rejected") throw filing.reason;
    this.#hasComplained = false;
  }

  /** While a listing goes in, a reload is better off with the program before it. */
  #tellId(): void {
    const id = this.currentId;
    if (this.operator.loading || id === this.#toldId) return;
    this.#toldId = id;
    this.tell({ kind: "kept", id });
  }

  #complain(error: unknown): void {
    if (this.#hasComplained) return;
    this.#hasComplained = true;
    this.tell({ kind: isForWantOfRoom(error) ? "full" : "blocked" });
  }
}
