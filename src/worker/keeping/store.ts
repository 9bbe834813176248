import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { type FileName, folded } from "../../session/index.ts";
import {
  type FileRecord,
  FORMAT,
  type Game,
  type GameRecord,
  isReadable,
  newId,
  type ProgramRecord,
} from "./records.ts";

const NAME = "typein";
const VERSION = 1;
/** A browser may never answer, and the first key is waiting. */
const PATIENCE_MS = 3000;
/** The user's, with their earlier versions. Nothing is thrown away to make room: beyond this the store counts as full. */
export const MOST_FILES = 5000;

interface Schema extends DBSchema {
  programs: { key: string; value: ProgramRecord };
  games: { key: string; value: GameRecord; indexes: { rom: string } };
  roms: { key: string; value: Uint8Array };
  files: { key: string; value: FileRecord; indexes: { place: string } };
}

/** What a machine has done to its disk. With no bytes, it has erased the file. */
export type FileChange = Omit<FileRecord, "format" | "id" | "place" | "bytes"> & { readonly bytes?: Uint8Array };

/** It sorts after every machine's name, so that guests' files can be counted as one range. */
const GUEST_MARK = "~";

export type DiskName = Pick<FileRecord, "machine" | "guest">;

export const diskKey = ({ machine, guest }: DiskName): string => (guest ? `${GUEST_MARK}${guest}/${machine}` : machine);

export const placeOf = (file: FileName & DiskName): string => `${diskKey(file)}/${file.kind}/${folded(file.name)}`;

export const isForWantOfRoom = (error: unknown): boolean =>
  error instanceof Error && error.name === "QuotaExceededError";

const offDisk = ({ place: _, ...file }: FileRecord): FileRecord => file;

const areAlike = (one: Uint8Array, other: Uint8Array | undefined): boolean =>
  one.length === other?.length && one.every((byte, at) => byte === other[at]);

/** The browser's database. Each method is one transaction, and rejects with nothing changed if that fails. */
export class Store {
  #database: Promise<IDBPDatabase<Schema>> | undefined;

  async programs(): Promise<ProgramRecord[]> {
    const all = await (await this.#open()).getAll("programs");
    return all.filter(isReadable).sort((a, b) => b.changed - a.changed);
  }

  async program(id: string): Promise<{ program: ProgramRecord; game: Game | undefined } | undefined> {
    const transaction = (await this.#open()).transaction(["programs", "games", "roms"]);
    const program = await transaction.objectStore("programs").get(id);
    const record = await transaction.objectStore("games").get(id);
    const rom = record && isReadable(record) ? await transaction.objectStore("roms").get(record.rom) : undefined;
    return program && isReadable(program) ? { program, game: record && rom && { record, rom } } : undefined;
  }

  /** False, with nothing written, unless it follows on from the stored revision. The stored name is kept. */
  putProgram(program: ProgramRecord, game: Game | undefined): Promise<boolean> {
    return this.#change(async ({ programs, games, roms }) => {
      const old = await programs.get(program.id);
      if ((old?.revision ?? 0) !== program.revision - 1) return false;
      await programs.put({ ...program, name: old?.name });
      await (game ? games.put(game.record, program.id) : games.delete(program.id));
      if (game && (await roms.count(game.record.rom)) === 0) await roms.put(game.rom, game.record.rom);
      return true;
    });
  }

  renameProgram(id: string, name: string): Promise<void> {
    return this.#change(async ({ programs }) => {
      const program = await programs.get(id);
      if (program) await programs.put({ ...program, name });
    });
  }

  deleteProgram(id: string): Promise<void> {
    return this.#change(async ({ programs, games, roms }) => {
      const game = await games.get(id);
      await programs.delete(id);
      await games.delete(id);
      if (game && (await games.index("rom").count(game.rom)) === 0) await roms.delete(game.rom);
    });
  }

  /** Oldest first. */
  async files({ withEarlier = false } = {}): Promise<FileRecord[]> {
    const database = await this.#open();
    const files = await (withEarlier ? database.getAll("files") : database.getAllFromIndex("files", "place"));
    return files.filter(isReadable).sort((a, b) => a.changed - b.changed);
  }

  async file(id: string): Promise<FileRecord | undefined> {
    return (await this.#open()).get("files", id);
  }

  /** A file that is replaced or erased stays as an earlier version, unless it was the same writer's, or just alike. */
  changeFiles(changes: readonly FileChange[]): Promise<void> {
    return this.#change(async ({ files }) => {
      for (const { bytes, ...change } of changes) {
        const place = placeOf(change);
        const old = await files.index("place").get(place);
        if (old && areAlike(old.bytes, bytes)) {
          await files.put({ ...old, changed: change.changed });
          continue;
        }
        if (old) await (old.writer === change.writer ? files.delete(old.id) : files.put(offDisk(old)));
        if (bytes) await files.put({ ...change, format: FORMAT, id: newId(), place, bytes });
      }
      const owned = (await files.count()) - (await files.index("place").count(IDBKeyRange.lowerBound(GUEST_MARK)));
      if (owned > MOST_FILES) throw new DOMException("Too many files.", "QuotaExceededError");
    });
  }

  /** Puts a file on its disk, by a new name if one is given. Any that is there becomes an earlier version. */
  placeFile(id: string, name?: string): Promise<void> {
    return this.#change(async ({ files }) => {
      const stored = await files.get(id);
      if (!stored) return;
      const file = { ...stored, name: name ?? stored.name, writer: newId() };
      const other = await files.index("place").get(placeOf(file));
      if (other) await files.put(offDisk(other));
      await files.put({ ...file, place: placeOf(file) });
    });
  }

  deleteFile(id: string): Promise<void> {
    return this.#change(({ files }) => files.delete(id));
  }

  async #change<Result>(act: (tables: Tables) => Promise<Result>): Promise<Result> {
    const { transaction, ...tables } = tablesOf(await this.#open());
    const acting = act(tables).catch((error) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    const [acted, done] = await Promise.allSettled([acting, transaction.done]);
    // The transaction knows that the disk was full. Its requests know only that it gave up.
    if (acted.status === "rejected") throw transaction.error ?? acted.reason;
    if (done.status === "rejected") throw done.reason;
    return acted.value;
  }

  /** A connection that is lost is made again when it is next wanted. */
  #open(): Promise<IDBPDatabase<Schema>> {
    const forget = () => {
      this.#database?.then((database) => database.close()).catch(() => {});
      this.#database = undefined;
    };
    this.#database ??= new Promise<IDBPDatabase<Schema>>((resolve, reject) => {
      openDB<Schema>(NAME, VERSION, { upgrade, blocking: forget, terminated: forget }).then(resolve, reject);
      setTimeout(() => reject(new Error("The browser's storage does not answer.")), PATIENCE_MS);
    }).catch((error) => {
      this.#database = undefined;
      throw error;
    });
    return this.#database;
  }
}

/** A later version adds its own step, so that any older database passes through each in turn. */
function upgrade(database: IDBPDatabase<Schema>, oldVersion: number): void {
  if (oldVersion < 1) {
    database.createObjectStore("programs", { keyPath: "id" });
    database.createObjectStore("games").createIndex("rom", "rom");
    database.createObjectStore("roms");
    database.createObjectStore("files", { keyPath: "id" }).createIndex("place", "place", { unique: true });
  }
}

function tablesOf(database: IDBPDatabase<Schema>) {
  const transaction = database.transaction(["programs", "games", "roms", "files"], "readwrite");
  return {
    transaction,
    programs: transaction.objectStore("programs"),
    games: transaction.objectStore("games"),
    roms: transaction.objectStore("roms"),
    files: transaction.objectStore("files"),
  };
}

type Tables = Omit<ReturnType<typeof tablesOf>, "transaction">;
