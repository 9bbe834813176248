import fc from "fast-check";
import { expect, test } from "vitest";
import { Arithmetic, numberIn, operands, RUNS } from "../../../src/testing/numbers.ts";

/** `toExponential` rounds the exact value, ties away from zero. */
function expected(x: number, plainBelow: number): string {
  const [digits, exponent] = Math.abs(x).toExponential(7).split("e");
  const size = Number(`${digits}e${exponent}`);
  const sign = x < 0 ? "-" : "";
  if (size !== 0 && (size < 1e-5 || size >= plainBelow)) return `${sign}${Number(digits)}E${exponent}`;
  return sign + String(size).replace(/^0\.0/, ".0");
}

test.each([
  ["zx81", 1e13],
  ["spectrum", 1e8],
])("on the %s, any number is exactly rounded to eight digits, and is plain below %d", (machine, plainBelow) => {
  const rom = new Arithmetic(machine);
  fc.assert(
    fc.property(operands, (operand) => {
      const { x: length } = rom.callWith("formatNumber", operand);
      expect(String.fromCharCode(...rom.read("numberText", length))).toBe(expected(numberIn(operand), plainBelow));
    }),
    RUNS,
  );
});
