import { expect, test } from "vitest";
import { Routines } from "../../src/testing/routines.ts";

// Each constant is derived again here, by its series, in fixed point with 320 bits after the point.

const rom = new Routines();
const BITS = 320n;
const ONE = 1n << BITS;

const times = (a, b) => (a * b) >> BITS;
const over = (a, b) => (a << BITS) / b;
const whole = (n) => BigInt(n) * ONE;

/** x + sign x^3/3 + x^5/5 + sign x^7/7 ..., for x from 0 to well under 1. */
function oddSeries(x, sign) {
  let total = 0n;
  for (let n = 1n, power = x, factor = 1n; power > 0n; n += 2n, power = times(power, times(x, x)), factor *= sign) {
    total += (factor * power) / n;
  }
  return total;
}

const log = (x) => 2n * oddSeries(over(x - ONE, x + ONE), 1n);
const LN2 = log(whole(2));
const QUARTER_PI = oddSeries(ONE / 2n, -1n) + oddSeries(ONE / 3n, -1n);

function atan(x) {
  if (x < ONE / 2n) return oddSeries(x, -1n);
  if (x > ONE) return 2n * QUARTER_PI - atan(over(ONE, x));
  return QUARTER_PI - oddSeries(over(ONE - x, ONE + x), -1n);
}

function exp(x) {
  let total = 0n;
  for (let n = 1n, term = ONE; term > 0n; term = times(term, x) / n++) total += term;
  return total;
}

/** The first bytes after the point, rounded. */
function bytesOf(x, size) {
  const rounded = ((x >> (BITS - BigInt(8 * size + 1))) + 1n) >> 1n;
  return Array.from({ length: size }, (_, index) => Number((rounded >> BigInt(8 * (size - 1 - index))) & 0xffn));
}

const entries = (count, entry) => Array.from({ length: count }, (_, index) => entry(index));
const point = (index) => (whole(9 + 2 * (index % 4)) << BigInt(index >> 2)) / 128n;

test.each([
  ["logOfTwo", 5, [LN2]],
  ["binaryLogOfE", 6, [over(ONE, LN2) / 256n]],
  ["logarithms", 6, entries(65, (index) => over(log(whole(128) / BigInt(64 + index)), LN2))],
  ["tablePowers", 5, entries(32, (index) => exp((LN2 * BigInt(index)) / 32n) / 2n)],
  ["tableAngles", 5, [...entries(32, (index) => atan(point(index)) / 2n), QUARTER_PI]],
])("%s is right to its last bit", (name, size, values) => {
  const expected = values.flatMap((value) => bytesOf(value, size));
  expect(rom.read(name, expected.length)).toEqual(expected);
});

test("twoOverPi is the start of 2/pi", () => {
  expect(rom.read("twoOverPi", 26)).toEqual(bytesOf(over(ONE, 2n * QUARTER_PI), 32).slice(0, 26));
});

test("each reciprocal brings its mantissas to within 1% of 64", () => {
  const errors = rom.read("reciprocals", 128).flatMap((factor, index) => {
    return [128 + index, 129 + index].map((end) => Math.abs((factor * end) / 256 / 64 - 1));
  });
  expect(Math.max(...errors)).toBeLessThan(0.01);
});
