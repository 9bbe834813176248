import { expect, test } from "vitest";
import { NEVER } from "../clock.ts";
import { Cia } from "./cia.ts";
import type { Pins } from "./port.ts";

const SECOND = 1_000_000;

function setUp(writes: [number, number][], pins?: Pins) {
  const clock = { cycles: 0 };
  const cia = new Cia(clock, SECOND, pins);
  for (const [register, value] of writes) cia.write(register, value);
  return { clock, cia };
}

/** Timer A, unmasked, with a turn of 1000 cycles. */
const timed = (control: number) =>
  setUp([
    [4, 999 & 0xff],
    [5, 999 >> 8],
    [13, 0x81],
    [14, control],
  ]);

test("a pin is low if the chip or the world pulls it low", () => {
  const { cia } = setUp([[2, 0x0f]], { a: () => 0x7f, b: (a) => a });
  cia.write(0, 0x05);
  expect([cia.read(0), cia.read(1), cia.outputA]).toEqual([0x75, 0xf5, 0xf5]);
});

test("timer A interrupts once a turn, and reading the flags clears them", () => {
  const { clock, cia } = timed(1);
  expect(cia.nextInterrupt()).toBe(1000);
  clock.cycles = 1003;
  expect([cia.read(13), cia.read(13)]).toEqual([0x81, 0]);
  expect([cia.takeInterrupt(), cia.takeInterrupt(), cia.nextInterrupt()]).toEqual([true, false, 2000]);
});

test("a stopped timer keeps its count", () => {
  const { clock, cia } = timed(1);
  clock.cycles = 400;
  cia.write(14, cia.read(14) & 254);
  clock.cycles = 5000;
  expect([cia.takeInterrupt(), cia.nextInterrupt()]).toEqual([false, NEVER]);
  cia.write(14, cia.read(14) | 1);
  expect(cia.nextInterrupt()).toBe(5600);
});

test("a masked timer only sets its flag", () => {
  const { clock, cia } = timed(1);
  cia.write(13, 0x7f);
  clock.cycles = 1000;
  expect([cia.takeInterrupt(), cia.read(13)]).toEqual([false, 1]);
});

test("a one-shot timer stops itself", () => {
  const { clock, cia } = timed(9);
  clock.cycles = 2500;
  expect([cia.takeInterrupt(), cia.read(14), cia.read(5)]).toEqual([true, 8, 999 >> 8]);
});

test("the clock runs from 11:59:58 in the morning into the afternoon, and holds still while it is read", () => {
  const { clock, cia } = setUp([
    [11, 0x11],
    [10, 0x59],
    [9, 0x58],
    [8, 0],
  ]);
  clock.cycles = 12.5 * SECOND;
  expect(cia.read(11)).toBe(0x92);
  clock.cycles += 60 * SECOND;
  expect([10, 9, 8, 10].map((register) => cia.read(register))).toEqual([0, 0x10, 5, 1]);
});
