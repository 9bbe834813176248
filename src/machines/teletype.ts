import rom from "../../roms/images/teletype.rom";
import { ascii } from "./ascii.ts";
import { Board } from "./board.ts";
import type { Machine } from "./machine.ts";

const RAM = { start: 0, end: 0xc000, read: "ram", write: "ram" } as const;

/** Microsoft-family BASIC on a printing terminal. */
export const teletype: Machine = {
  name: "teletype",
  title: "Teletype",
  dialect: "microsoft",
  columns: 72,
  characters: ascii,
  switchOn: (seed) => new Board({ rom, regions: [RAM] }, seed),
};
