import { Disk, type DiskFile } from "../../session/index.ts";
import type { Desk } from "../desk.ts";
import { type DiskName, type FileChange, placeOf, type Store } from "./store.ts";

interface GuestDiskEvents {
  changed(): void;
  firstUsed(): void;
}

/**
 * A guest's own disk. Only how it stands is stored, with no earlier versions, so whatever a guest does it takes one
 * diskful of the store at most. It takes none until the user has touched that guest.
 */
export class GuestDisk extends Disk {
  /** The machine that it was last in. */
  user: Desk | undefined;
  #stored: readonly DiskFile[];
  #isUsed = false;

  constructor(
    private readonly owner: Required<DiskName>,
    events: GuestDiskEvents,
  ) {
    super();
    this.#stored = this.files;
    this.onMiss = () => {
      if (!this.#isUsed) events.firstUsed();
      this.#isUsed = true;
    };
    this.onChange = () => {
      this.onMiss();
      events.changed();
    };
  }

  /** Takes the store's files, unless it is ahead of them. */
  follow(stored: readonly DiskFile[]): void {
    if (this.files !== this.#stored) return;
    this.#stored = stored;
    this.files = stored;
  }

  forgetChanges(): void {
    this.files = this.#stored;
  }

  /** What the store lacks. With one `writer` for them all, it keeps nothing that they replace. */
  changes(): FileChange[] {
    const { owner, files, user } = this;
    if (files === this.#stored) return [];
    const about = { ...owner, expansion: user?.setup.expansion, writer: owner.guest, changed: Date.now() };
    const places = new Set(files.map((file) => placeOf({ ...file, ...owner })));
    const erased = this.#stored.filter((file) => !places.has(placeOf({ ...file, ...owner })));
    const written = files.filter((file) => !this.#stored.includes(file));
    return [...erased.map(({ name, kind }) => ({ name, kind })), ...written].map((file) => ({ ...file, ...about }));
  }

  /** Tells whether there was anything to write. */
  async writeTo(store: Store): Promise<boolean> {
    const { files } = this;
    if (files === this.#stored || this.user?.isUntouched) return false;
    await store.changeFiles(this.changes());
    this.#stored = files;
    return true;
  }
}
