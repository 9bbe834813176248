import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LARGEST, nearestFloat, powerOfTen, product, SMALLEST } from "../../../src/testing/exact.ts";
import { MICROSOFT } from "../../../src/testing/microsoft.ts";
import { Arithmetic, between, numberIn, operands, RUNS } from "../../../src/testing/numbers.ts";

describe.each(MICROSOFT.map(({ name }) => name))("on the %s", (machine) => {
  const rom = new Arithmetic(machine);

  function format(operand) {
    const { x } = rom.callWith("formatNumber", operand);
    return String.fromCharCode(...rom.read("numberText", x));
  }

  /** `toExponential` rounds the exact value, ties away from zero. */
  function expected(x) {
    const [digits, exponent] = Math.abs(x).toExponential(8).split("e");
    const size = Number(`${digits}e${exponent}`);
    const sign = x < 0 ? "-" : " ";
    if (size === 0 || (size >= 0.01 && size < 1e9)) return sign + String(size).replace(/^0\./, ".");
    return `${sign}${Number(digits)}E${exponent[0]}${exponent.slice(1).padStart(2, "0")}`;
  }

  const decimal = (digits, exponent) => nearestFloat(product([BigInt(digits), 1n], powerOfTen(exponent)));

  test.each([
    [0, " 0"],
    [-32768, "-32768"],
    [100, " 100"],
    [-0.5, "-.5"],
    [decimal(1, -2), " .01"],
    [decimal(99, -4), " 9.9E-03"],
    [12345678.5, " 12345678.5"],
    [123456788.5, " 123456789"],
    [999999999.25, " 999999999"],
    [999999999.5, " 1E+09"],
    [1 - 2 ** -32, " 1"],
    [2 ** 32, " 4.2949673E+09"],
    [LARGEST, " 1.70141183E+38"],
    [-SMALLEST, "-2.93873588E-39"],
  ])("%d is written %j", (x, text) => {
    expect(format(x)).toBe(text);
  });

  test("any number is exactly rounded to nine digits", () => {
    const digits = fc.oneof(between(1, 999), between(9_999_999_990, 10_000_000_010));
    const roundNumbers = fc.tuple(digits, between(-38, 27)).map(([n, exponent]) => decimal(n, exponent));
    fc.assert(
      fc.property(fc.oneof(operands, roundNumbers), (x) => {
        expect(format(x)).toBe(expected(numberIn(x)));
      }),
      RUNS,
    );
  });
});
