import { expect, test } from "vitest";
import { loudness, pitch, strength } from "../../testing/chips.ts";
import { VicSound } from "./vic-sound.ts";

const SECOND = 1_022_727;
const RATE = 48_000;

/** A fifth of a second, once the click at the start is over. */
function listen(register: number, value: number, volume = 15): Float32Array {
  const clock = { cycles: 0 };
  const sound = new VicSound(clock, SECOND);
  sound.write(14, volume);
  sound.write(register, value);
  clock.cycles = SECOND / 5;
  sound.take(RATE);
  clock.cycles *= 2;
  return sound.take(RATE);
}

test.each([
  [10, 219, 110.97],
  [11, 219, 221.95],
  [12, 219, 443.89],
  [12, 240, 1065.34],
  [12, 255, 124.84],
])("register %i at %i sounds %f Hz", (register, value, hertz) => {
  expect(pitch(listen(register, value), RATE)).toBeCloseTo(hertz, 0);
});

test("a voice is silent below 128", () => {
  expect(loudness(listen(12, 127))).toBeCloseTo(0, 6);
});

test("the volume is the low four bits", () => {
  expect(loudness(listen(12, 219, 0xf5)) / loudness(listen(12, 219))).toBeCloseTo(1 / 3);
});

test("noise has no note of its own, and brightens as the register rises", () => {
  const noise = listen(13, 223);
  expect(loudness(noise)).toBeGreaterThan(0.1);
  expect(strength(noise, RATE, SECOND / 32 / 32)).toBeLessThan(0.03);
  expect(pitch(listen(13, 250), RATE)).toBeGreaterThan(4 * pitch(noise, RATE));
});
