import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LARGEST, nearestFloat, product, quotient, ratioOf, SMALLEST, sum } from "../../src/testing/exact.ts";
import { Arithmetic, between, fitsInteger, floats, numberIn, operands, RUNS } from "../../src/testing/numbers.ts";
import { machinesWith } from "../../src/testing/routines.ts";

const OVERFLOW = Number.POSITIVE_INFINITY;

describe.each(machinesWith("multiplyBytes"))("on the %s", (machine) => {
  const rom = new Arithmetic(machine);
  // Sinclair BASIC has one report for both.
  const BY_ZERO = ["zx81", "spectrum"].includes(machine) ? OVERFLOW : "raiseDivisionByZero";
  const exactly = {
    add: (a, b) => nearestFloat(sum(ratioOf(a), ratioOf(b))),
    subtract: (a, b) => nearestFloat(sum(ratioOf(a), ratioOf(-b))),
    multiply: (a, b) => nearestFloat(product(ratioOf(a), ratioOf(b))),
    divide: (a, b) => (b === 0 ? BY_ZERO : nearestFloat(quotient(ratioOf(a), ratioOf(b)))),
  };

  describe.each(Object.keys(exactly))("%s is exactly rounded", (routine) => {
    test.each([
      ["for any operands", operands, operands],
      ["for floats of like size", floats(0, 1), floats(-1, 2)],
      ["for floats a mantissa apart", floats(0, 0), floats(-36, -22)],
      ["at the bottom of the range", floats(-127, -125), fc.oneof(floats(-127, -125), floats(-2, 3))],
      ["at the top of the range", floats(125, 127), fc.oneof(floats(94, 127), floats(-2, 3))],
    ])("%s", (_, lefts, rights) => {
      const matches = (a, b) => expect(rom.apply(routine, a, b)).toBe(exactly[routine](numberIn(a), numberIn(b)));
      fc.assert(
        fc.property(lefts, rights, (a, b) => {
          matches(a, b);
          matches(b, a);
        }),
        RUNS,
      );
    });

    test("and keeps the integer form", () => {
      const integers = fc.oneof(between(-12, 12), between(-300, 300), between(-32767, 32767));
      fc.assert(
        fc.property(integers, integers, (a, b) => {
          const result = rom.apply(routine, a, b);
          expect(result).toBe(exactly[routine](a, b));
          if (b !== 0 && result !== -32768) expect(rom.leftIsInteger).toBe(fitsInteger(result));
        }),
        RUNS,
      );
    });
  });

  test("a square is exactly rounded", () => {
    fc.assert(
      fc.property(fc.oneof(operands, floats(0, 1)), (a) => {
        expect(rom.apply("multiply", a, a)).toBe(exactly.multiply(numberIn(a), numberIn(a)));
      }),
      RUNS,
    );
  });

  test.each([
    ["add", 32767, 1, 32768],
    ["subtract", 0, -32768, 32768],
    ["multiply", -32768, -32768, 2 ** 30],
    ["divide", -32768, -1, 32768],
    ["add", 2 ** 32, 1, 2 ** 32 + 2],
    ["subtract", 2 ** 32, 0.5, 2 ** 32],
    ["subtract", 2 ** 32, 0.5 + 2 ** -32, 2 ** 32 - 1],
    ["multiply", 2 ** 31 + 1, -3, -(3 * 2 ** 31 + 4)],
    ["add", LARGEST, 2 ** 94, OVERFLOW],
    ["add", LARGEST, 2 ** 93, LARGEST],
    ["multiply", SMALLEST, 0.5, 0],
    ["multiply", SMALLEST * (1 + 2 ** -20), 1 - 2 ** -20, SMALLEST],
    ["divide", 0, 0, BY_ZERO],
  ])("%s of %d and %d gives %s", (routine, a, b, result) => {
    expect(rom.apply(routine, a, b)).toBe(result);
  });

  test("compare orders any two numbers", () => {
    const [GREATER, EQUAL, LESS] = [1, 2, 4];
    const pairs = fc.oneof(
      fc.tuple(operands, operands),
      fc.tuple(floats(3, 3), floats(3, 3)),
      operands.map((a) => [a, numberIn(a)]),
      operands.map((a) => [-numberIn(a), a]),
    );
    fc.assert(
      fc.property(pairs, ([a, b]) => {
        const [x, y] = [numberIn(a), numberIn(b)];
        expect(rom.callWith("compare", a, b).a).toBe(x < y ? LESS : x > y ? GREATER : EQUAL);
      }),
      RUNS,
    );
  });

  test("multiplyBytes is right for every pair, and keeps X", () => {
    const wrong = [];
    for (let a = 0; a < 256; a++) {
      for (let y = 0; y < 256; y++) {
        const result = rom.call("multiplyBytes", { a, y, x: 77 });
        if (result.a + 256 * result.y !== a * y || result.x !== 77) wrong.push([a, y]);
      }
    }
    expect(wrong).toEqual([]);
  });
});

describe.each(machinesWith("bitwiseAnd"))("on the %s", (machine) => {
  const rom = new Arithmetic(machine);

  test.each([
    ["bitwiseAnd", (a, b) => a & b],
    ["bitwiseOr", (a, b) => a | b],
  ])("%s works on its operands rounded down", (routine, operation) => {
    fc.assert(
      fc.property(operands, operands, (a, b) => {
        const whole = [a, b].map((operand) => Math.floor(numberIn(operand)));
        expect(rom.apply(routine, a, b)).toBe(whole.every(fitsInteger) ? operation(...whole) : "raiseIllegalQuantity");
      }),
      RUNS,
    );
  });
});
