import fc from "fast-check";
import { expect, test } from "vitest";
import { Arithmetic, between, fitsInteger, numberIn, operands, RUNS } from "../../src/testing/numbers.ts";

const rom = new Arithmetic();
const ILLEGAL = "raiseIllegalQuantity";

const forAnyOperand = (check) =>
  fc.assert(
    fc.property(operands, (operand) => {
      check(operand, numberIn(operand));
    }),
    RUNS,
  );

test.each([
  ["negate", (x) => 0 - x],
  ["absolute", Math.abs],
  ["signum", Math.sign],
  ["floor", Math.floor],
  ["toInteger", (x) => (fitsInteger(Math.floor(x)) ? Math.floor(x) : ILLEGAL)],
  ["bitwiseNot", (x) => (fitsInteger(Math.floor(x)) ? ~Math.floor(x) : ILLEGAL)],
])("%s", (routine, expected) => {
  forAnyOperand((operand, x) => expect(rom.apply(routine, operand)).toBe(expected(x)));
});

test("floor gives the integer form whenever it fits", () => {
  forAnyOperand((operand, x) => {
    rom.callWith("floor", operand);
    expect(rom.leftIsInteger).toBe(fitsInteger(Math.floor(x)));
  });
});

test("toInteger keeps right", () => {
  forAnyOperand((operand) => {
    rom.callWith("toInteger", operand, -1234.5);
    expect(rom.get("right")).toBe(-1234.5);
  });
});

test.each([
  ["toByte", 256, ({ a }) => a],
  ["toAddress", 65536, ({ a, x }) => a + 256 * x],
])("%s takes numbers from 0 up to %i", (routine, limit, result) => {
  forAnyOperand((operand, x) => {
    const outcome = rom.callWith(routine, operand);
    expect(outcome.raised ?? result(outcome)).toBe(x >= 0 && x < limit ? Math.floor(x) : ILLEGAL);
  });
});

test("fromUnsigned", () => {
  fc.assert(
    fc.property(fc.oneof(fc.constantFrom(0, 32767, 32768, 65535), between(0, 65535)), (n) => {
      rom.trample();
      rom.call("fromUnsigned", { a: n & 0xff, x: n >> 8 });
      expect(rom.get()).toBe(n);
    }),
    RUNS,
  );
});
