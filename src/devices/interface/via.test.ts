import { expect, test } from "vitest";
import { NEVER } from "../clock.ts";
import { Via } from "./via.ts";

/** Timer 1, unmasked, with 256 in its latch. */
function timed(auxiliary: number) {
  const clock = { cycles: 0 };
  const via = new Via(clock, {});
  via.write(11, auxiliary);
  via.write(14, 0xc0);
  via.write(4, 0);
  via.write(5, 1);
  return { clock, via };
}

test("port B sees the world only on its inputs", () => {
  const via = new Via({ cycles: 0 }, { b: () => 0x7f });
  via.write(0, 247);
  via.write(2, 255);
  expect(via.read(0)).toBe(247);
  via.write(2, 127);
  expect([via.read(0), via.read(2)]).toEqual([119, 127]);
});

test("timer 1 repeats every latch + 2 cycles, and reading its low byte acknowledges it", () => {
  const { clock, via } = timed(0x40);
  const first = via.nextInterrupt();
  clock.cycles = first;
  expect([via.takeInterrupt(), via.nextInterrupt() - first, via.read(13)]).toEqual([true, 258, 0xc0]);
  via.read(4);
  expect(via.read(13)).toBe(0);
});

test("otherwise it interrupts once", () => {
  const { clock, via } = timed(0);
  clock.cycles = 1000;
  expect([via.takeInterrupt(), via.nextInterrupt()]).toEqual([true, NEVER]);
});

test("the mask is cleared bit by bit", () => {
  const { via } = timed(0x40);
  via.write(14, 2);
  expect(via.read(14)).toBe(0xc0);
  via.write(14, 0x7f);
  expect([via.read(14), via.nextInterrupt()]).toEqual([0x80, NEVER]);
});
