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
  /** Read: bit 7 is set while a script gives the keys, so that one typed for a wait is not seen by a poll too. */
  scripted: 4,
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

export const TRACER = {
  /** Read: bit 7 is set while a debugger wants each line reported. A change sends an NMI. */
  switchedOn: 0,
  /** Write, low byte first: the number of the line that is about to run. */
  line: 1,
} as const;

export const JOURNAL = {
  /** Write: adds a key to the line that is being reported. */
  key: 0,
  /** Write: that line has changed the program. */
  line: 1,
  /** Write: the program is now empty; is now a file's. Bit 7 is set if the command was typed, not a program's own. */
  erased: 2,
  loaded: 3,
} as const;

/** In cycles. */
export const PACE = { unit: 16 } as const;

/** Files are opened on channels, numbered from 0 to 255. */
export const DRIVE = {
  /** Read: takes a byte from the `reading` channel. Write: adds one to the `writing` channel. */
  data: 0,
  /** Read: bit 7 is set while the `reading` channel has a byte. */
  status: 1,
  /** Read, low byte first: how many it has, or $FFFF if more. */
  left: 2,
  /** Write: a channel. */
  reading: 4,
  writing: 5,
  /** Write: the channel that commands act on. */
  channel: 6,
  /** Write: adds a character to the name that commands use. */
  name: 7,
  /** Write, before an opening: a `FILE_KIND`, or for `openByDos` the secondary address. */
  kind: 8,
  /** Write: a `DRIVE_COMMAND`. Read: the last one's `DRIVE_FAULT`. */
  command: 9,
} as const;

export const DRIVE_COMMAND = {
  clearName: 0,
  openToRead: 1,
  openToWrite: 2,
  /** On a drive with a DOS, which takes the name as its own kind of command. */
  openByDos: 3,
  /** A written file reaches the disk only now, and whole or not at all. */
  close: 4,
  closeAll: 5,
} as const;

export const DRIVE_FAULT = { none: 0, notFound: 1, full: 2 } as const;

/** Files of different kinds may share a name. `code` is a stretch of a Spectrum's memory. */
export const FILE_KIND = { program: 0, data: 1, code: 2 } as const;
