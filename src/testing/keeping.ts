/** For tests of the store: a tab without its page, and a whole database as a file. */
import "fake-indexeddb/auto";
import { brotliCompressSync, brotliDecompressSync } from "node:zlib";
import { IDBFactory } from "fake-indexeddb";
import { openDB } from "idb";
import { DEFAULT_MACHINE } from "../session/index.ts";
import { Cabinet } from "../worker/keeping/cabinet.ts";
import type { KeepingNews } from "../worker/keeping/keeper.ts";
import { Operator } from "../worker/operator.ts";
import { Porter } from "../worker/porter.ts";

const MOST_STEPS = 5000;

const tabs: Cabinet[] = [];

/** Shuts every tab, and starts again with no database. */
export async function newBrowser(): Promise<void> {
  for (const { keeper } of tabs.splice(0)) {
    await keeper.flush();
    keeper.disks.close();
  }
  globalThis.indexedDB = new IDBFactory();
}

export async function openTab(machine = DEFAULT_MACHINE, id?: string, seed = 1) {
  const operator = new Operator({ machine }, () => seed);
  const news: KeepingNews[] = [];
  const cabinet = new Cabinet(operator, new Porter(operator), (each) => news.push(each));
  tabs.push(cabinet);
  const outcome = await cabinet.start(id);

  /** Types each line in turn, stores the result, and gives what was printed. */
  async function enter(...lines: string[]): Promise<string> {
    let printed = "";
    for (const line of ["", ...lines.map((text) => `${text}\n`)]) {
      operator.type(line);
      for (let steps = 0, need = "time"; need !== "key" && steps < MOST_STEPS; steps++) {
        need = operator.step();
        const transcript = operator.takeUpdate()?.transcript ?? "";
        if (line) printed += transcript;
      }
    }
    await cabinet.keeper.flush();
    return printed;
  }

  const names = async (shelf: string) =>
    (await cabinet.items()).filter((item) => item.shelf === shelf).map(({ name }) => name);
  return { operator, cabinet, news, outcome, enter, names };
}

/** Each table's keys and values. */
export type Dump = Record<string, [IDBValidKey, unknown][]>;

export async function dumpDatabase(): Promise<Dump> {
  const database = await openDB("typein");
  const dump: Dump = {};
  for (const table of database.objectStoreNames) {
    const values = await database.getAll(table);
    dump[table] = (await database.getAllKeys(table)).map((key, at) => [key, values[at]]);
  }
  database.close();
  return dump;
}

/** JSON, with a tag for each thing that a browser can store and JSON cannot. */
export function pack(dump: Dump): Buffer {
  const tagged = (_: string, value: unknown) => {
    if (value === undefined) return { $: "undefined" };
    if (typeof value === "number" && !Number.isFinite(value)) return { $: "Number", of: `${value}` };
    if (value instanceof Map || value instanceof Set) return { $: value.constructor.name, of: [...value] };
    return ArrayBuffer.isView(value) ? { $: value.constructor.name, of: [...(value as Uint8Array)] } : value;
  };
  return brotliCompressSync(JSON.stringify(dump, tagged));
}

export function unpack(file: Buffer): Dump {
  const untagged = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(untagged);
    if (typeof value !== "object" || value === null) return value;
    const fields = Object.fromEntries(Object.entries(value).map(([name, field]) => [name, untagged(field)]));
    if (typeof fields.$ !== "string") return fields;
    if (fields.$ === "undefined") return undefined;
    return fields.$ === "Number"
      ? Number(fields.of)
      : Reflect.construct(Reflect.get(globalThis, fields.$), [fields.of]);
  };
  return untagged(JSON.parse(brotliDecompressSync(file).toString())) as Dump;
}
