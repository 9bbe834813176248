import { Disk, type FileName } from "../../session/index.ts";
import type { Desk } from "../desk.ts";
import { newId } from "./records.ts";
import { type FileChange, placeOf, type Store } from "./store.ts";

/** One disk for each kind of machine, kept in step with the store and so with other tabs. */
export class Disks {
  /** Called when a machine has changed its disk. */
  onChange = () => {};
  readonly #disks = new Map<string, Disk>();
  /** What has yet to reach the store, by writer and place, oldest first. */
  readonly #unkept = new Map<string, FileChange>();
  readonly #tabs = new BroadcastChannel("typein/disks");
  #writer: { desk: Desk; id: string; keysTaken: number } | undefined;

  constructor(private readonly store: Store) {
    this.#tabs.onmessage = () => this.read().catch(() => {});
  }

  get unkept(): FileChange[] {
    return [...this.#unkept.values()];
  }

  /** For the machine that is to run from now on. */
  insertInto(desk: Desk): void {
    desk.session.disk = this.#diskOf(desk.setup.machine.name);
    this.#writer = { desk, id: newId(), keysTaken: 0 };
  }

  /** A machine that has been rewound will count the same keys again, and must not pass for the same writer. */
  noticeRewind(): void {
    const writer = this.#writer;
    if (!writer) return;
    const { keysTaken } = writer.desk.session;
    if (keysTaken < writer.keysTaken) writer.id = newId();
    writer.keysTaken = keysTaken;
  }

  async read(): Promise<void> {
    const files = await this.store.files();
    for (const { machine } of files) this.#diskOf(machine);
    for (const [name, disk] of this.#disks) {
      // A disk that is ahead of the store is read once that has caught up.
      if (this.unkept.some(({ machine }) => machine === name)) continue;
      disk.files = files.filter(({ machine }) => machine === name);
    }
  }

  async write(): Promise<void> {
    const changes = [...this.#unkept];
    if (changes.length === 0) return;
    await this.store.changeFiles(changes.map(([, change]) => change));
    for (const [key, change] of changes) if (this.#unkept.get(key) === change) this.#unkept.delete(key);
    await this.announce();
  }

  /** For whenever the store's files have changed. */
  announce(): Promise<void> {
    this.#tabs.postMessage(null);
    return this.read();
  }

  close(): void {
    this.#tabs.close();
  }

  #diskOf(machine: string): Disk {
    const disk = this.#disks.get(machine) ?? new Disk();
    disk.onChange = (name, bytes) => this.#note(name, bytes);
    this.#disks.set(machine, disk);
    return disk;
  }

  #note(name: FileName, bytes: Uint8Array | undefined): void {
    if (!this.#writer) return;
    const { machine, expansion, keysTaken } = this.#writer.desk.session;
    const writer = `${this.#writer.id}/${keysTaken}`;
    const change = { ...name, machine: machine.name, expansion, bytes, writer, changed: Date.now() };
    this.#unkept.set(`${writer}/${placeOf(change)}`, change);
    this.onChange();
  }
}
