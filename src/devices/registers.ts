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
  /** Read: the seed for `RND`, unsigned, in four bytes, low first. */
  seed: 8,
} as const;

export const STATE = {
  running: 0,
  /** A command is over and its error message, if any, is printed; the prompt is not yet. */
  ended: 1,
  /** A command or a program line is wanted. */
  prompt: 2,
  /** The program wants a line. */
  input: 3,
} as const;

export const RESULT = { finished: 0, stopped: 1, broken: 2, firstError: 3 } as const;

export const ATTENTION = { break: 0x80 } as const;

export const KEYBOARD = {
  /** Read: takes the waiting key. */
  data: 0,
  /** Read: bit 7 is set while a key waits. */
  status: 1,
} as const;

export const PRINTER = {
  /** Write: one character. */
  data: 0,
} as const;
