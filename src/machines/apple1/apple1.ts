import rom from "../../../roms/images/apple1.rom";
import type { Region } from "../../cpu/board.ts";
import { COLUMNS } from "../../devices/terminal-display.ts";
import { ascii } from "../ascii.ts";
import { Board } from "../board.ts";
import type { CharacterSet, Machine } from "../machine.ts";
import { Apple1Chipset, CLOCK } from "./chipset.ts";

const ram = (start: number, end: number): Region => ({ start, end, read: "ram", write: "ram" });

const STACK = { shared: 0x100 };

const REGIONS: readonly Region[] = [
  ram(0, 0xc000),
  { start: 0x100, end: 0x200, read: STACK, write: STACK },
  { start: 0xd000, end: 0xd100, read: "io", write: "io" },
  // The ROM's line buffer.
  ram(0xd100, 0xd200),
  // BASIC was loaded from tape into this RAM, so a program may take its place. Until then its zeros trap to ours.
  ram(0xe000, 0xf000),
];

/** It leads from the monitor to BASIC, which makes room there for a long listing. */
const CONTROL_B = 2;
/** It ends `AUTO`. */
const CONTROL_D = 4;

const capitals: CharacterSet = {
  keyFor: (character) => (/[`{|}~]/.test(character) ? undefined : ascii.keyFor(capital(character))),
  transcribe: ascii.transcribe,
};

const capital = (character: string): string => (/[a-z]/.test(character) ? character.toUpperCase() : character);

/** An error starts wherever the cursor stood, so the screen's edge may cut it. `STOPPED AT` has a row of its own. */
function closingMessage(printed: string): string {
  const [, before = "", stopped] = /^(.*?)(STOPPED AT \d+)?\n?$/s.exec(printed) ?? [];
  const error = /\*\*\* [^*]+( ERR| AT [\dA-F]{4})$/.exec(before.replaceAll("\n", ""))?.[0];
  return [error, stopped].filter(Boolean).join(", ");
}

/** A hex monitor and Integer BASIC, on a screen of 40 by 24. */
export const apple1: Machine = {
  name: "apple1",
  title: "Apple 1",
  dialect: "apple1",
  columns: COLUMNS,
  characters: capitals,
  clock: CLOCK,
  pastePrefix: CONTROL_B,
  quietPrefix: CONTROL_B,
  pollsAreWaits: true,
  closingMessage,
  hint: "The Apple 1 starts in its hex monitor. Type E000R for BASIC, or paste a listing or a dump.",
  keyLayout: () => ({
    named: { "Control+b": { code: CONTROL_B }, "Control+d": { code: CONTROL_D } },
    pages: [
      {
        title: "More",
        caps: [
          { name: "Ctrl-B", code: CONTROL_B },
          { name: "Ctrl-D", code: CONTROL_D },
        ],
      },
    ],
  }),
  switchOn: (seed) => new Board({ rom, regions: REGIONS, chipset: (board) => new Apple1Chipset(board) }, seed),
};
