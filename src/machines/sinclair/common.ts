import type { Machine } from "../machine.ts";
import { CLOCK, COLUMNS } from "./parts.ts";

/** In a program file, after the byte for its format. */
const START_LINE = { start: 1, end: 3, none: 0xff };

/** What every Sinclair is to the host. */
export const SINCLAIR = {
  dialect: "sinclair",
  columns: COLUMNS,
  clock: CLOCK,
  pollsHeldKey: true,
  listCommand: "LLIST",
  withoutAutostart: (file: Uint8Array) => file.slice().fill(START_LINE.none, START_LINE.start, START_LINE.end),
} as const satisfies Partial<Machine>;
