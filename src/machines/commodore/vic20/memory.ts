import type { Range, Region } from "../../../cpu/board.ts";
import type { Cpu } from "../../../cpu/cpu.ts";
import type { VideoMemory } from "../../../devices/video/canvas.ts";
import { CHARACTER_ROM_SIZE } from "../character-rom.ts";
import { ramAt, SHARED_TOP, STACK_AND_BUFFERS, ZERO_PAGE } from "../low-memory.ts";

const BUILT_IN_RAM = [
  { start: SHARED_TOP, end: 0x400 },
  { start: 0x1000, end: 0x2000 },
];
const CHARACTER_ROM = { start: 0x8000, end: 0x8000 + CHARACTER_ROM_SIZE };
const CHIPS = { start: 0x9000, end: 0x9400 };
const COLOUR_RAM = { start: 0x9400, end: 0x9800 };
/** In the cartridge port's area. The ROM keeps a pasted line here, as it may be too long for the editor. */
const PASTE_RAM = { start: 0x9800, end: 0x9900 };

/** Smallest first. */
export const EXPANSIONS: ReadonlyMap<string, Range> = new Map([
  ["3k", { start: 0x400, end: 0x1000 }],
  ["8k", { start: 0x2000, end: 0x4000 }],
  ["16k", { start: 0x2000, end: 0x6000 }],
]);

/** The banks must hold the character ROM. */
export function regions(expansion?: string): Region[] {
  const added = expansion === undefined ? [] : EXPANSIONS.get(expansion);
  if (!added) throw new RangeError(`The VIC-20 has no ${expansion} expansion.`);
  const ram = [...BUILT_IN_RAM, COLOUR_RAM, PASTE_RAM].concat(added);
  return [
    ZERO_PAGE,
    STACK_AND_BUFFERS,
    ...ram.map((range): Region => ({ ...range, read: "ram", write: "ram" })),
    { ...CHARACTER_ROM, read: { bank: 0 }, write: "none" },
    { ...CHIPS, read: "io", write: "io" },
  ];
}

/** The video chip's 16 KB are the 8 from the character ROM on, and then the lowest 8. */
const LOW_RAM_IN_VIEW = 0x2000;

export const videoMemory = (cpu: Cpu): VideoMemory => ({
  byte(address) {
    if (address >= LOW_RAM_IN_VIEW) return ramAt(cpu, address - LOW_RAM_IN_VIEW);
    return address < CHARACTER_ROM_SIZE ? (cpu.banks[address] ?? 0) : ramAt(cpu, CHARACTER_ROM.start + address);
  },
  colour: (offset) => ramAt(cpu, COLOUR_RAM.start + offset) & 0x0f,
});
