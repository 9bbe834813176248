import { Disk, type FileName } from "../../session/index.ts";
import type { Desk } from "../desk.ts";
import { GuestDisk } from "./guest-disk.ts";
import { newId } from "./records.ts";
import { type DiskName, diskKey, type FileChange, placeOf, type Store } from "./store.ts";

/** One disk for each kind of machine and for each guest, kept in step with the store and so with other tabs. */
export class Disks {
  /** Called when a machine has changed its disk. */
  onChange = () => {};
  onGuestsFirstUse = () => {};
  readonly #disks = new Map<string, Disk>();
  /** What has yet to reach the store, by writer and place, oldest first. */
  readonly #unkept = new Map<string, FileChange>();
  readonly #tabs = new BroadcastChannel("typein/disks");
  #writer: { desk: Desk; id: string; keysTaken: number } | undefined;

  constructor(private readonly store: Store) {
    this.#tabs.onmessage = () => this.read().catch(() => {});
  }

  get unkept(): FileChange[] {
    return [...this.#unkept.values(), ...this.#guestDisks.flatMap((disk) => disk.changes())];
  }

  /** For the machine that is to run from now on. */
  insertInto(desk: Desk): void {
    const { machine, guest } = desk.setup;
    const disk = this.#diskOf({ machine: machine.name, guest });
    // What a guest wrote before the user touched it goes with that guest.
    for (const each of this.#guestDisks) if (each.user?.isUntouched) each.forgetChanges();
    if (disk instanceof GuestDisk) disk.user = desk;
    desk.session.disk = disk;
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
    for (const file of files) this.#diskOf(file);
    const ahead = new Set([...this.#unkept.values()].map(diskKey));
    for (const [key, disk] of this.#disks) {
      const stored = files.filter((file) => diskKey(file) === key);
      if (disk instanceof GuestDisk) disk.follow(stored);
      // A disk that is ahead of the store is read once that has caught up.
      else if (!ahead.has(key)) disk.files = stored;
    }
  }

  /** The user's files go first and by themselves, so that no guest's can keep them out. */
  async write(): Promise<void> {
    const changes = [...this.#unkept];
    if (changes.length > 0) {
      await this.store.changeFiles(changes.map(([, change]) => change));
      for (const [key, change] of changes) if (this.#unkept.get(key) === change) this.#unkept.delete(key);
      await this.announce();
    }
    for (const disk of this.#guestDisks) if (await disk.writeTo(this.store)) await this.announce();
  }

  /** For whenever the store's files have changed. */
  announce(): Promise<void> {
    this.#tabs.postMessage(null);
    return this.read();
  }

  close(): void {
    this.#tabs.close();
  }

  get #guestDisks(): GuestDisk[] {
    return [...this.#disks.values()].filter((disk) => disk instanceof GuestDisk);
  }

  #diskOf(name: DiskName): Disk {
    const disk = this.#disks.get(diskKey(name)) ?? this.#newDisk(name);
    this.#disks.set(diskKey(name), disk);
    return disk;
  }

  #newDisk({ machine, guest }: DiskName): Disk {
    if (guest) {
      return new GuestDisk(
        { machine, guest },
        { changed: () => this.onChange(), firstUsed: () => this.onGuestsFirstUse() },
      );
    }
    const disk = new Disk();
    disk.onChange = (name, bytes) => this.#note(name, bytes);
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
