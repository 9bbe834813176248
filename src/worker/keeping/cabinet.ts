import { DISK_LIMITS, offerOf } from "../../session/index.ts";
import { fetchMachine } from "../fetching.ts";
import type { Operator } from "../operator.ts";
import type { Porter } from "../porter.ts";
import { type Download, fileDownload, printable, programDownload } from "./downloads.ts";
import { unsentText } from "./drafts.ts";
import { Keeper, type KeepingNews, type Return } from "./keeper.ts";
import { written } from "./listings.ts";
import type { FileRecord, ProgramRecord } from "./records.ts";
import { placeOf } from "./store.ts";

const LONGEST_PROGRAM_NAME = 80;

/** A program that was in a machine, a file on the user's disk or a guest's, or an earlier version of one. */
export interface Item {
  readonly id: string;
  readonly shelf: "programs" | "files" | "guests" | "earlier";
  readonly name: string;
  /** The machine's title. */
  readonly machine: string;
  readonly changed: number;
  readonly kind: FileRecord["kind"];
  /** A file's. */
  readonly bytes?: number;
  /** Whether a program was running, and whether it is the one in this tab's machine. */
  readonly inPlay?: boolean;
  readonly isCurrent?: boolean;
}

type Pointer = Pick<Item, "id" | "shelf">;

const titleOf = (machine: string): string => offerOf(machine)?.title ?? machine;

/** All that the user has stored, to look through and tidy. Its methods reject if the store is blocked. */
export class Cabinet {
  readonly keeper: Keeper;

  constructor(
    private readonly operator: Operator,
    private readonly porter: Porter,
    tell: (news: KeepingNews) => void,
  ) {
    this.keeper = new Keeper(operator, porter, tell);
  }

  /** Reads the disks, and brings back the program that the tab had. A blocked store is told of once it matters. */
  async start(id: string | undefined): Promise<Return | undefined> {
    const isOpen = await this.keeper.disks.read().then(
      () => true,
      () => false,
    );
    if (id === undefined) return undefined;
    return isOpen ? this.keeper.bringBack(id) : "nothing";
  }

  /** Newest first. */
  async items(): Promise<Item[]> {
    const { store } = this.keeper;
    await this.keeper.flush();
    const programs = (await store.programs()).filter(({ listing, draft, inPlay }) => listing || draft || inPlay);
    const files = (await store.files({ withEarlier: true })).reverse();
    return [...programs.map((program) => this.#programItem(program)), ...files.map(fileItem)];
  }

  async open({ id, shelf }: Pointer, options: { afresh?: boolean } = {}): Promise<Return> {
    if (shelf === "programs") return this.keeper.bringBack(id, options);
    const file = await this.keeper.store.file(id);
    if (!file) return "nothing";
    const { operator } = this;
    operator.startAfresh({ machine: await fetchMachine(file.machine), expansion: file.expansion, guest: file.guest });
    operator.session.insert(file.bytes);
    operator.type('LOAD ""\n');
    return "listing";
  }

  /** Gives what is wrong with the name, if anything. */
  async rename({ id, shelf }: Pointer, given: string): Promise<string | undefined> {
    const { store } = this.keeper;
    const name = given.trim();
    const longest = shelf === "programs" ? LONGEST_PROGRAM_NAME : DISK_LIMITS.nameLength;
    if (name === "" || name.length > longest) return `A name has from 1 to ${longest} characters.`;
    if (shelf === "programs") return store.renameProgram(id, name).then(() => undefined);

    if (!/^[a-z\d .+/()-]+$/i.test(name)) return "A file's name may have letters, digits, spaces and . + - / ( )";
    const files = await store.files();
    const file = files.find((each) => each.id === id);
    const isTaken = file && files.some((each) => each !== file && each.place === placeOf({ ...file, name }));
    if (isTaken) return "Another file has that name.";
    await this.restore({ id }, name.toUpperCase());
    return undefined;
  }

  /** Puts an earlier version back on its disk. */
  async restore({ id }: Pick<Item, "id">, name?: string): Promise<void> {
    await this.keeper.store.placeFile(id, name);
    await this.keeper.disks.announce();
  }

  async remove({ id, shelf }: Pointer): Promise<void> {
    const { store, disks } = this.keeper;
    await (shelf === "programs" ? store.deleteProgram(id) : store.deleteFile(id));
    await disks.announce();
  }

  async download({ id, shelf }: Pointer): Promise<Download | undefined> {
    const { store } = this.keeper;
    const record = shelf === "programs" ? (await store.program(id))?.program : await store.file(id);
    if (!record) return undefined;
    return "listing" in record ? programDownload(record) : fileDownload(record, await fetchMachine(record.machine));
  }

  /** What a full or blocked store has not taken: the program, and the latest of each file. */
  async unkept(): Promise<Download[]> {
    const program = { ...written(this.porter.program()), draft: unsentText(this.operator.desk) };
    const downloads = program.listing || program.draft ? [programDownload(program)] : [];
    const latest = new Map(this.keeper.disks.unkept.map((change) => [placeOf(change), change]));
    for (const { bytes, machine, ...name } of latest.values()) {
      if (bytes) downloads.push(fileDownload({ ...name, bytes }, await fetchMachine(machine)));
    }
    return downloads;
  }

  #programItem({ id, name, title, machine, changed, inPlay }: ProgramRecord): Item {
    const isCurrent = id === this.keeper.currentId;
    const about = { machine: titleOf(machine), changed, inPlay, isCurrent };
    return { id, shelf: "programs", kind: "program", name: name ?? (title || "Untitled"), ...about };
  }
}

function fileItem({ id, name, kind, bytes, machine, guest, changed, place }: FileRecord): Item {
  const shelf = !place ? "earlier" : guest ? "guests" : "files";
  return { id, shelf, kind, name: printable(name), machine: titleOf(machine), changed, bytes: bytes.length };
}
