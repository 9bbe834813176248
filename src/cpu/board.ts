/** How a machine describes itself to the core. With an empty board, the core is a plain 6502 on 64 KB of RAM. */

/** From `start` up to, but not including, `end`. */
export interface Range {
  start: number;
  end: number;
}

/** During a call, `Cpu.cycles` stands at the end of the instruction that makes the access. */
export interface Io {
  read(address: number): number;
  write(address: number, value: number): void;
}

/**
 * What stands behind pages of the machine map: its own RAM, the system map's bytes from an address on (below
 * `SHARED_END`), the board's `machine.io`, nothing (reads give 0), or the board's `machine.banks` from an offset on.
 */
export type Backing = "ram" | { shared: number } | "io" | "none" | { bank: number };

export const SHARED_END = 0x400;

/** Whole pages of the machine map. */
export interface Region extends Range {
  read: Backing;
  write: Backing;
}

export interface Board {
  /** Fills the system map up to $FFFF. */
  rom?: Uint8Array;
  /** Told of each write there, which changes nothing. */
  onRomWrite?(address: number): void;
  /** The devices in the system map, which lie above the stack. */
  io?: Io &
    Range & {
      /**
       * Registers whose writes may be queued, which is far quicker. They arrive in order, before any later access and
       * before `run` returns, but not at their own cycle: the device must neither tell the time nor act on the CPU.
       */
      posted?: readonly number[];
    };
  /** A second map, which the data cycle of `(zp),Y` reaches. */
  machine?: {
    /** Pointers in this part of the zero page stay in the system map. */
    nearPointers: Range;
    /** Later regions cover earlier ones. Where there is none, there is nothing. */
    regions: readonly Region[];
    io?: Io;
    /** The first contents of up to 64 KB more: fonts, other ROMs, colour RAM. */
    banks?: Uint8Array;
  };
}
