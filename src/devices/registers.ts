/**
 * What the ROM and the host agree on: each device's registers, as offsets, and the values they carry.
 * The assembler's include file is generated from these tables.
 */

/** The ROM tells the host what it is doing through this port. The host does no work for it. */
export const HOST_PORT = {
  /** Write: a `STATE`. */
  state: 0,
  /** Write, before `ended`: a `RESULT`, or `RESULT.firstError` plus the dialect's error number. */
  result: 1,
  /** Write, before `ended`: the line that stopped, low byte first; $FFFF for none. */
  line: 2,
  /** Write: the program is about to look at the keyboard without waiting. */
  poll: 4,
  /** Write: holds the CPU until a key is ready or an interrupt comes. */
  idle: 5,
  /** Read: the `ATTENTION` bits raised since the last read. Raising one sends an NMI. */
  attention: 6,
  /** Read: releases the IRQ line, which the machine's timer holds after a tick. */
  tick: 7,
  /** Read: the seed for `RND`, unsigned, in four bytes, low first. */
  seed: 8,
  /** Write: once the next instruction is over, the CPU runs in the machine map, until an interrupt or a `BRK`. */
  leave: 12,
  /** Read, as a command starts: bit 7 is set if the host has changed `seed` since the ROM last read it. */
  newSeed: 13,
} as const;

export const STATE = {
  running: 0,
  /** A command is over and its error message, if any, is printed; the prompt is not yet. */
  ended: 1,
  /** A command or a program line is wanted. */
  prompt: 2,
  /** The program wants a line. */
  input: 3,
  /** The program wants one key, and will wait for it. */
  key: 4,
  /** The screen is full, and the program goes on only if the user says so. */
  full: 5,
} as const;

export const RESULT = { finished: 0, stopped: 1, broken: 2, firstError: 3 } as const;

export const ATTENTION = { break: 0x80 } as const;

export const KEYBOARD = {
  /** Read: takes the waiting key. */
  data: 0,
  /** Read: bit 7 is set while a key waits. */
  status: 1,
  /** Read: the code of the key that is held down, or 0. */
  held: 2,
  /** Read: the `MODIFIER` keys that are held down. */
  modifiers: 3,
} as const;

export const MODIFIER = { shift: 1, logo: 2, control: 4 } as const;

export const PRINTER = {
  /** Write: one character. */
  data: 0,
  /** Write: as `data`, for a new line that the program did not ask for: the row was full. */
  wrap: 1,
} as const;

export const PACER = {
  /** Write, low byte first: moves the deadline on by this many of `PACE.unit`. */
  charge: 0,
  /** Write: holds the CPU until the deadline or an interrupt. */
  rest: 2,
  /** Read: bit 7 is set until the deadline. */
  early: 3,
  /** Read: bit 7 is set while the user wants period speed. A change sends an NMI. */
  switchedOn: 4,
} as const;

/** In cycles. */
export const PACE = { unit: 16 } as const;

export const DRIVE = {
  /** Read: takes the file's next byte. */
  data: 0,
  /** Read: bit 7 is set while there is one. */
  status: 1,
} as const;
