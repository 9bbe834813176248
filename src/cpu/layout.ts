/** What the host and the WebAssembly core agree on: where things lie in the memory that they share. */

export const MAP_SIZE = 0x10000;
export const PAGE_SIZE = 0x100;
export const PAGES = MAP_SIZE / PAGE_SIZE;
export const STACK = 0x100;
export const VECTOR = { nmi: 0xfffa, reset: 0xfffc, irq: 0xfffe } as const;
/** For an interrupt or a `BRK` in the machine map. They lie in the system map, like the others. */
export const RETURN_VECTOR = { nmi: 0xfff6, irq: 0xfff8 } as const;
export const FLAG = { c: 1, z: 2, i: 4, d: 8, b: 0x10, unused: 0x20, v: 0x40, n: 0x80 } as const;

/** Translated code comes in units, each a WebAssembly function. They are numbered from 1; 0 stands for none. */
export const UNITS = 32;

/** The bytes in the queue of posted writes. */
export const POST_SIZE = 0x1000;

let free = 0;
function reserve(bytes: number): number {
  free += bytes;
  return free - bytes;
}

/** Snapshots hold the page tables, and users have stored snapshots, so nothing up to `banks` may move. */
export const LAYOUT = {
  /** The system map comes first, so that an address in it needs no translating. */
  system: reserve(MAP_SIZE),
  /** Jams. They catch a program that runs off the top of the map, so that no instruction has to test for it. */
  overrun: reserve(PAGE_SIZE),
  /** The words of `CELL`. */
  cells: reserve(PAGE_SIZE),
  /** A byte for each zero page address: whether a pointer there reaches the machine map. */
  farPointers: reserve(PAGE_SIZE),
  /** A word for each page of the machine map: what to add to an address to find its byte. Negative for a device. */
  readPages: reserve(4 * PAGES),
  writePages: reserve(4 * PAGES),
  /** What is read where nothing is mapped, and where writes to it go. */
  blank: reserve(PAGE_SIZE),
  sink: reserve(PAGE_SIZE),
  /** Posted writes that wait for the host, a word each: the address above the byte. */
  post: reserve(POST_SIZE),
  machine: reserve(MAP_SIZE),
  /** Memory that the machine map can bank in. */
  banks: reserve(MAP_SIZE),
  /** A byte for each address of the system map: the `GUARD` bits that make an access the host's business. */
  guards: reserve(MAP_SIZE),
  /** A word for each address, the overrun's too: how often the interpreter went on there after a branch or a jump. */
  arrivals: reserve(4 * (MAP_SIZE + PAGE_SIZE)),
  /** A byte for each of the same: a unit that can be entered there, or 0. */
  owners: reserve(MAP_SIZE + PAGE_SIZE),
  /** For each unit, a byte for each address: which of its entries is there, from 1, or 0. */
  entries: reserve(UNITS * MAP_SIZE),
} as const;

export const WASM_PAGES = Math.ceil(free / 0x10000);

/** Indexes of the words that hold the core's state while the host has control. */
export const CELL = {
  pc: 0,
  a: 1,
  x: 2,
  y: 3,
  s: 4,
  /** The last result, from which N and Z follow: Z is set if its low byte is 0, and N if bit 7 or bit 8 is. */
  nz: 5,
  /** 0 or 1. */
  carry: 6,
  /** V is bit 7. */
  overflow: 7,
  /** D and I, in their places in P. */
  modes: 8,
  /** Cycles left. The core starts no instruction unless this is above 0. */
  budget: 9,
  /** Cycles that the core took out of the budget in order to stop early. */
  withheld: 10,
  /** Why the core stopped: an `EXIT`. */
  exit: 11,
  /** The address of a trapped access, plus `MAP_SIZE` if it is in the machine map. */
  trapAddress: 12,
  /** The cycles that the instruction of a trapped read takes. */
  trapCycles: 13,
  /** The byte that a trapped access reads or writes. */
  trapData: 14,
  /** Set when `trapData` answers the read that the next instruction makes. */
  answered: 15,
  /** Set while the IRQ line is held. */
  irq: 16,
  /** The unit to run next, or 0 for the interpreter. */
  unit: 17,
  /** How many bytes of `LAYOUT.post` are in use. */
  posted: 18,
} as const;

export const CELL_COUNT = Object.keys(CELL).length;

export const EXIT = {
  budgetSpent: 0,
  /** The instruction at `pc` has not run: it needs a byte from a device. */
  read: 1,
  /** The last instruction's write is left for the host to make. */
  write: 2,
  /** The last instruction may have cleared I, with the IRQ line held. */
  unmasked: 3,
  /** The same, but the chip runs one more instruction before it notices. */
  unmaskedLate: 4,
  jam: 5,
} as const;

/** Any guard traps a write. Only a device's traps a read. `posted` goes with `device`. */
export const GUARD = { device: 1, posted: 2, rom: 4, translated: 8 } as const;
