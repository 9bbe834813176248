import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LARGEST, nearestFloat, nearestRoot, ratioOf, SMALLEST, unitInLastPlace } from "../../src/testing/exact.ts";
import {
  Arithmetic,
  between,
  floats,
  numberIn,
  operands,
  positiveFloats,
  RUNS,
  roundedToFloat,
} from "../../src/testing/numbers.ts";
import { machinesWith } from "../../src/testing/routines.ts";

// The reference is JavaScript's own functions, whose results have 21 bits more than the ROM's.

const OVERFLOW = Number.POSITIVE_INFINITY;
const ILLEGAL = "raiseIllegalQuantity";

const nudged = (centres) =>
  fc.tuple(centres, between(-3, 3)).map(([x, steps]) => roundedToFloat(x + steps * unitInLastPlace(x)));
const nearOne = floats(-32, -4).map((x) => roundedToFloat(1 + x));

/** Checks that `result` is within so many units in the last place of `scale`. Either is right at an end of the range. */
function expectNear(result, truth, units, scale = truth) {
  const size = Math.abs(truth);
  if (Number.isNaN(truth)) expect(result).toBe(ILLEGAL);
  else if (result === OVERFLOW) expect(size).toBeGreaterThan(LARGEST * (1 - 2 ** -31));
  else if (result === 0) expect(size).toBeLessThan(SMALLEST * (1 + 2 ** -31));
  else expect(Math.abs(result - truth) / unitInLastPlace(scale)).toBeLessThan(units);
}

const holds = (inputs, check) =>
  fc.assert(
    fc.property(inputs, (input) => {
      check(input);
    }),
    RUNS,
  );

describe.each(machinesWith("squareRoot"))("on the %s", (machine) => {
  const rom = new Arithmetic(machine);

  describe("squareRoot is exactly rounded", () => {
    const squares = (roots) => nudged(roots.map((root) => root * root));
    test.each([
      ["for any operand", operands],
      ["for any mantissa", positiveFloats(0, 1)],
      ["near the squares of bytes", squares(between(1, 255))],
      ["near the squares of words", squares(between(32768, 65536))],
    ])("%s", (_, inputs) => {
      holds(inputs, (x) =>
        expect(rom.apply("squareRoot", x)).toBe(numberIn(x) < 0 ? ILLEGAL : nearestRoot(numberIn(x))),
      );
    });
  });

  test.each([
    ["logarithm", (x) => (x === 0 ? Number.NaN : Math.log(x)), fc.oneof(operands, positiveFloats(-1, 2), nearOne)],
    ["exponential", Math.exp, fc.oneof(operands, floats(-36, 7), floats(7, 7))],
    ["arctangent", Math.atan, fc.oneof(operands, floats(-5, 6))],
  ])("%s is within one unit in the last place", (routine, reference, inputs) => {
    holds(inputs, (x) => expectNear(rom.apply(routine, x), reference(numberIn(x)), 1));
  });

  describe("the circular functions", () => {
    const nearAxes = nudged(fc.oneof(between(1, 16), between(1, 2 ** 30)).map((n) => (n * Math.PI) / 4));
    const angles = fc.oneof(operands, floats(-18, 4), floats(30, 127), nearAxes);

    test.each([
      ["sine", Math.sin],
      ["cosine", Math.cos],
    ])("%s is within one unit, however large the angle", (routine, reference) => {
      holds(angles, (angle) => {
        const x = numberIn(angle);
        const scale = Math.max(Math.abs(reference(x)), Math.min(Math.abs(x), 0.5), SMALLEST);
        expect(Math.abs(rom.apply(routine, angle) - reference(x))).toBeLessThan(unitInLastPlace(scale));
      });
    });

    test("tangent is within 1.5 units of its own size, even at its poles", () => {
      holds(angles, (x) => expectNear(rom.apply("tangent", x), Math.tan(numberIn(x)), 1.5));
    });
  });

  test.each([
    ["exponential", 0, 1],
    ["cosine", 0, 1],
    ["logarithm", 1, 0],
    ["sine", 0, 0],
    ["tangent", 0, 0],
    ["arctangent", 0, 0],
    ["sine", roundedToFloat(Math.PI / 2), 1],
    ["cosine", roundedToFloat(Math.PI), -1],
    ["arctangent", 1, roundedToFloat(Math.PI / 4)],
    ["squareRoot", 1 + 2 ** -31, 1],
    ["squareRoot", 1 - 2 ** -32, 1 - 2 ** -32],
    ["exponential", 89, OVERFLOW],
    ["exponential", -89, 0],
  ])("%s of %d is %d", (routine, x, result) => {
    expect(rom.apply(routine, x)).toBe(result);
  });

  describe("power", () => {
    const reference = (x, y) => (x === 0 && y !== 0 ? 0 : x ** y);
    const inRange = (bases) =>
      fc.tuple(bases, floats(-3, 7)).map(([x, bits]) => [x, x === 1 ? bits : roundedToFloat(bits / Math.log2(x))]);

    test.each([
      ["for any operands", fc.tuple(operands, operands)],
      ["for small whole powers", fc.tuple(operands, between(-40, 40))],
      [
        "for negative bases",
        fc.tuple(
          nearOne.map((x) => -x),
          fc.oneof(floats(1, 34), between(1, 2 ** 31 - 1)),
        ),
      ],
      ["across the range", inRange(fc.oneof(positiveFloats(), positiveFloats(0, 1)))],
      ["for bases near 1", inRange(nearOne)],
    ])("is within two units %s", (_, pairs) => {
      holds(pairs, ([x, y]) => expectNear(rom.apply("power", x, y), reference(numberIn(x), numberIn(y)), 2));
    });

    test("is exact for a whole power that fits the mantissa", () => {
      const cases = fc.tuple(between(1, 32), between(0, 2 ** 30), between(-3, 2), fc.boolean());
      holds(cases, ([n, pick, shift, negative]) => {
        const x = (negative ? -1 : 1) * (1 + (pick % Math.floor(2 ** (32 / n) - 1))) * 2 ** shift;
        const [top, bottom] = ratioOf(x);
        const exact = nearestFloat([top ** BigInt(n), bottom ** BigInt(n)]);
        expect([rom.apply("power", x, n), rom.apply("power", { float: x }, { float: n })]).toEqual([exact, exact]);
      });
    });

    test("gives every power of two", () => {
      for (let n = -129; n <= 127; n++) {
        const exact = n < -128 ? 0 : n > 126 ? OVERFLOW : 2 ** n;
        expect([rom.apply("power", 2, n), rom.apply("power", 0.5, -n)]).toEqual([exact, exact]);
      }
    });

    test.each([
      [0, 0, 1],
      [0, -1, 0],
      [-8, 0.5, ILLEGAL],
      [-1, 2 ** 32 - 1, -1],
      [-1, 2 ** 40, 1],
      [1, LARGEST, 1],
      [16, 0.25, 2],
      [10, 13, 1e13],
    ])("%d^%d is %s", (x, y, result) => {
      expect(rom.apply("power", x, y)).toBe(result);
    });
  });
});
