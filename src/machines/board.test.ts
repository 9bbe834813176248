import { expect, test } from "vitest";
import { ATTENTION, HOST_PORT, KEYBOARD, PRINTER } from "../devices/registers.ts";
import { Board } from "./board.ts";
import { SYSTEM_MAP } from "./system-map.ts";

const START = 0xff00;
const word = (value) => [value & 0xff, value >> 8];
const lda = (address) => [0xad, ...word(address)];
const sta = (address) => [0x8d, ...word(address)];
const jmp = (address) => [0x4c, ...word(address)];
const JAM = 0x02;

const print = sta(SYSTEM_MAP.printer + PRINTER.data);
const idle = sta(SYSTEM_MAP.hostPort + HOST_PORT.idle);
const echoForEver = [idle, lda(SYSTEM_MAP.keyboard + KEYBOARD.data), print, jmp(START)];
const printAttentionAndJam = [lda(SYSTEM_MAP.hostPort + HOST_PORT.attention), print, JAM];

function boardRunning(code) {
  const rom = new Uint8Array(0x100);
  rom.set(code.flat());
  rom.set(printAttentionAndJam.flat(), 0x80);
  rom.set([...word(START + 0x80), ...word(START)], 0xfa);
  return new Board({ rom, regions: [] }, 1);
}

function runUntilHeld(board) {
  while (!board.held && !board.jam) board.run(1000);
}

test("a held CPU executes nothing as time passes, and a key releases it", () => {
  const board = boardRunning(echoForEver);
  runUntilHeld(board);
  const { pc, cycles } = board.cpu;
  board.run(1000);
  const releasedAt = board.cycles;
  expect([board.cpu.pc, releasedAt]).toEqual([pc, cycles + 1000]);

  for (const key of [65, 66]) board.keyboard.press(key);
  runUntilHeld(board);
  expect([...board.printer.take()]).toEqual([65, 66]);
  expect(board.cycles - releasedAt).toBe(2 * (4 + 4 + 3 + 4));
});

test("raising attention interrupts a held CPU", () => {
  const board = boardRunning(echoForEver);
  runUntilHeld(board);
  board.raise(ATTENTION.break);
  runUntilHeld(board);
  expect([...board.printer.take()]).toEqual([ATTENTION.break]);
});

test("a jam names its opcode and address, and lasts until a reset", () => {
  const board = boardRunning([print, JAM]);
  board.run(1000);
  expect(board.jam).toBe("The 6502 jammed on opcode $02 at $FF03.");
  const jammed = board.snapshot();
  board.reset();
  expect(board.jam).toBeUndefined();
  board.restore(jammed);
  expect(board.jam).toMatch(/jammed/);
});

test("an empty slot reads as zero and ignores writes", () => {
  const emptySlot = SYSTEM_MAP.hostPort + 0xf0;
  const board = boardRunning([lda(START), sta(emptySlot), lda(emptySlot), print, idle]);
  runUntilHeld(board);
  expect([...board.printer.take()]).toEqual([0]);
});
