/** What the fuzzer has to know of each machine. */
import { characterForKey } from "../machines/commodore/petscii.ts";
import { MACHINES } from "../session/catalogue.ts";
import type { Machine } from "../session/index.ts";
import { APPLE1 } from "./grammars/apple1.ts";
import type { Grammar } from "./grammars/grammar.ts";
import { COMMODORE, TELETYPE } from "./grammars/microsoft.ts";
import { SPECTRUM, ZX81 } from "./grammars/sinclair.ts";

type Stretch = readonly [start: number, end: number];

export interface Traits {
  readonly grammar: Grammar;
  readonly oneStatementALine?: boolean;
  /** Codes that the editor acts on, besides Return. */
  readonly editingKeys: readonly number[];
  /** The ROM's routines through which a program can write where it likes. */
  readonly wayOut: readonly string[];
  /** Memory that the ROM has no cause to write to. */
  readonly idle: { readonly system?: readonly Stretch[]; readonly machine: readonly Stretch[] };
  /** Lists the program alike whatever has been printed before. */
  readonly list: string;
  /** Commands that leave no program, and the usual room for one. */
  readonly afresh: readonly string[];
}

export interface Target extends Traits {
  readonly machine: Machine;
  readonly expansion: string | undefined;
}

const UNSHARED_PAGES: readonly Stretch[] = [[0x200, 0x400]];

const commodore = {
  grammar: COMMODORE,
  editingKeys: [1, 14, 17, 18, 19, 20, 29, 34, 141, 142, 145, 146, 147, 148, 157],
  wayOut: ["poke", "jumpToMachineCode", "loadOrVerify"],
  // Capitals first, and by a literal, since `CHR$` needs a byte of memory.
  list: `PRINT"${characterForKey(142)}":LIST`,
  afresh: ["NEW"],
};

const TRAITS: Readonly<Record<string, Traits>> = {
  teletype: {
    grammar: TELETYPE,
    list: "LIST",
    editingKeys: [0, 7, 8, 8, 10, 27, 127],
    wayOut: ["poke"],
    idle: {
      system: UNSHARED_PAGES,
      machine: [
        [0, 0x80],
        [0x300, 0x400],
      ],
    },
    afresh: ["NEW"],
  },
  vic20: { ...commodore, idle: { machine: [[828, 0x400]] } },
  c64: {
    ...commodore,
    idle: {
      machine: [
        [828, 0x400],
        [0xa000, 0x10000],
      ],
    },
  },
  apple1: {
    grammar: APPLE1,
    list: "LIST",
    editingKeys: [2, 2, 4, 8, 27, 95],
    wayOut: ["poke", "jumpToMachineCode", "storeByte"],
    idle: {
      system: UNSHARED_PAGES,
      machine: [
        [0, 0x4a],
        [0xe000, 0xf000],
      ],
    },
    afresh: ["SCR", "LOMEM=512", "HIMEM=4096"],
  },
  zx81: {
    grammar: ZX81,
    list: "LLIST",
    oneStatementALine: true,
    editingKeys: [112, 113, 114, 115, 117, 119, 120, 121],
    wayOut: ["poke"],
    idle: { system: UNSHARED_PAGES, machine: [[16444, 16508]] },
    afresh: ["NEW"],
  },
  spectrum: {
    grammar: SPECTRUM,
    list: "LLIST",
    editingKeys: [1, 7, 8, 9, 10, 11, 12, 255],
    wayOut: ["poke", "transferCode"],
    idle: { system: UNSHARED_PAGES, machine: [[23296, 23552]] },
    afresh: ["NEW", "CLEAR 65367"],
  },
};

/** For each machine, its plain self and then each of its expansions. */
export const TARGETS: ReadonlyMap<string, readonly Target[]> = new Map(
  MACHINES.map((machine) => {
    const traits = TRAITS[machine.name];
    if (!traits) throw new Error(`The fuzzer has no traits for the ${machine.name}.`);
    const expansions = [undefined, ...(machine.expansions ?? [])];
    return [machine.name, expansions.map((expansion) => ({ ...traits, machine, expansion }))];
  }),
);
