import fc from "fast-check";
import { expect, test } from "vitest";
import { Arithmetic, between, fitsInteger, numberIn, operands, RUNS } from "../../src/testing/numbers.ts";
import { machinesWith } from "../../src/testing/routines.ts";

const ILLEGAL = "raiseIllegalQuantity";

/** Checks every input on every ROM that has the routine. */
function holds(routine, inputs, check) {
  const roms = machinesWith(routine).map((machine) => new Arithmetic(machine));
  fc.assert(
    fc.property(inputs, (input) => {
      for (const rom of roms) check(rom, input, numberIn(input));
    }),
    RUNS,
  );
}

test.each([
  ["negate", (x) => 0 - x],
  ["absolute", Math.abs],
  ["signum", Math.sign],
  ["floor", Math.floor],
  ["toInteger", (x) => (fitsInteger(Math.floor(x)) ? Math.floor(x) : ILLEGAL)],
  ["bitwiseNot", (x) => (fitsInteger(Math.floor(x)) ? ~Math.floor(x) : ILLEGAL)],
])("%s", (routine, expected) => {
  holds(routine, operands, (rom, operand, x) => expect(rom.apply(routine, operand)).toBe(expected(x)));
});

test("floor gives the integer form whenever it fits", () => {
  holds("floor", operands, (rom, operand, x) => {
    rom.callWith("floor", operand);
    expect(rom.leftIsInteger).toBe(fitsInteger(Math.floor(x)));
  });
});

test("toInteger keeps right", () => {
  holds("toInteger", operands, (rom, operand) => {
    rom.callWith("toInteger", operand, -1234.5);
    expect(rom.get("right")).toBe(-1234.5);
  });
});

test.each([
  ["toByte", 256, ({ a }) => a],
  ["toAddress", 65536, ({ a, x }) => a + 256 * x],
])("%s takes numbers from 0 up to %i", (routine, limit, result) => {
  holds(routine, operands, (rom, operand, x) => {
    const outcome = rom.callWith(routine, operand);
    expect(outcome.raised ?? result(outcome)).toBe(x >= 0 && x < limit ? Math.floor(x) : ILLEGAL);
  });
});

test("fromUnsigned", () => {
  holds("fromUnsigned", fc.oneof(fc.constantFrom(0, 32767, 32768, 65535), between(0, 65535)), (rom, n) => {
    rom.trample();
    rom.call("fromUnsigned", { a: n & 0xff, x: n >> 8 });
    expect(rom.get()).toBe(n);
  });
});
