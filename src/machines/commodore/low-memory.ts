/** The first three pages, which a program shares with the ROM: they hold its live variables and its stack. */
import type { Region } from "../../cpu/board.ts";
import type { Cpu } from "../../cpu/cpu.ts";

export const PAGE = 0x100;
/** Where the system map keeps the machine's zero page. Its own is the ROM's, and out of a program's reach. */
export const ZERO_PAGE_COPY = 0x300;
export const SHARED_TOP = 0x300;

export const ZERO_PAGE: Region = {
  start: 0,
  end: PAGE,
  read: { shared: ZERO_PAGE_COPY },
  write: { shared: ZERO_PAGE_COPY },
};

export const STACK_AND_BUFFERS: Region = {
  start: PAGE,
  end: SHARED_TOP,
  read: { shared: PAGE },
  write: { shared: PAGE },
};

/** A byte of RAM as a video chip finds it, whatever the CPU has in front of it. */
export function ramAt({ system, machine }: Cpu, address: number): number {
  if (address >= SHARED_TOP) return machine[address] ?? 0;
  return system[address < PAGE ? ZERO_PAGE_COPY + address : address] ?? 0;
}
