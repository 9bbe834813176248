/** Where BASIC programs start on each machine, and so which machine a file is for. */
import type { Model } from "../formats.ts";

export const COMMODORES = ["c64", "vic20"] as const;

const C64 = { machine: "c64", expansion: undefined, start: 2049, top: 40960 };

export const MEMORIES: readonly (Model & { start: number; top: number })[] = [
  C64,
  { machine: "vic20", expansion: undefined, start: 4097, top: 7680 },
  { machine: "vic20", expansion: "3k", start: 1025, top: 7680 },
  { machine: "vic20", expansion: "8k", start: 4609, top: 16384 },
  { machine: "vic20", expansion: "16k", start: 4609, top: 24576 },
];

/** A program with less room than this for its variables is given the next expansion. */
const ROOM_TO_RUN = 2048;

/** Another Commodore's program, or one too large for any VIC-20 that starts where it does, goes to the C64. */
export function modelAt(address: number, size = 0): Model {
  const fitting = MEMORIES.filter(({ start, top }) => start === address && start + size <= top);
  const { machine, expansion } =
    fitting.find(({ top }) => address + size + ROOM_TO_RUN <= top) ?? fitting.at(-1) ?? C64;
  return { machine, expansion };
}

export function startOf({ machine, expansion }: Model): number {
  return (MEMORIES.find((each) => each.machine === machine && each.expansion === expansion) ?? C64).start;
}

/** Petcat opens a listing with the file's name and its load address. */
const PETCAT_HEADER = /^;.* ==([\da-f]{4})==\s*$/i;

export function loadAddressIn(rows: readonly string[]): number | undefined {
  const header = rows.find((row) => PETCAT_HEADER.test(row));
  return header === undefined ? undefined : Number.parseInt(PETCAT_HEADER.exec(header)?.[1] ?? "", 16);
}
