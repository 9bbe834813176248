import fc from "fast-check";
import { expect, test } from "vitest";
import { atBasic, runBasic } from "../../../src/testing/apple1.ts";

const OVERFLOW = "*** >32767 ERR";
const inRange = (x: number): boolean => Math.abs(x) <= 32767;
const relation = (holds: (a: number, b: number) => boolean) => (a: number, b: number) =>
  inRange(a - b) ? Number(holds(a, b)) : Number.NaN;

const OPERATORS: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => Math.trunc(a / b),
  MOD: (a, b) => Math.abs(a % b) * Math.sign(a * b),
  "^": (a, b) => Math.trunc(a ** b),
  "=": relation((a, b) => a === b),
  "#": relation((a, b) => a !== b),
  "<>": relation((a, b) => a !== b),
  "<": relation((a, b) => a < b),
  ">": relation((a, b) => a > b),
  "<=": relation((a, b) => a <= b),
  ">=": relation((a, b) => a >= b),
  AND: (a, b) => Number(a !== 0 && b !== 0),
  OR: (a, b) => Number(a !== 0 || b !== 0),
};

const EDGES = [0, 1, 2, 127, 128, 181, 182, 255, 256, 16384, 32512, 32766, 32767].flatMap((x) => [x, 0 - x]);
const numbers = fc.oneof(
  fc.constantFrom(...EDGES),
  fc.integer({ min: -20, max: 20 }),
  fc.integer({ min: -32767, max: 32767 }),
);

/** A literal, a variable, or a value that is worked out: the translator emits different code for each. */
const forms = fc.constantFrom(
  (x: number) => `${x}`,
  (_: number, name: string) => name,
  (_: number, name: string) => `(${name}+0)`,
  (_: number, name: string) => `${name}(1)`,
);

test.each(Object.entries(OPERATORS))("%s", (operator, exactly) => {
  const { enter } = atBasic();
  fc.assert(
    fc.property(numbers, numbers, forms, forms, (a, b, first, second) => {
      const [printed] = enter(`A=${a}:B=${b}:PRINT ${first(a, "A")} ${operator} ${second(b, "B")}`).split("\n");
      expect(printed).toBe(inRange(exactly(a, b)) ? `${exactly(a, b) + 0}` : OVERFLOW);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ["2+3*4-7 MOD 4", "11"],
  ["NOT 0+5", "6"],
  ["3--1", "4"],
  ["-2^2*+3", "12"],
  ["1 OR 1 AND 0", "1"],
  ["(1<2)+(3<4)*(5>4 AND 2)", "2"],
  ["1<2 AND 3>4 OR 5#6", "1"],
  ["ABS(-256);SGN(-256);SGN(0);SGN(256)", "256-101"],
  ['10-("A"="A")-LEN("ABC")', "6"],
  ["1+LOMEM;HIMEM", "20494096"],
])("%s is %s", (expression, value) => {
  expect(runBasic(`PRINT ${expression}`)).toBe(`${value}\n`);
});

test("RND scales the generator's state, and steps it even for 0", () => {
  let state = 0x80000000 ^ (129 * 0x01010101);
  function step(): number {
    state ^= state << 8;
    state ^= state >>> 9;
    state ^= state << 23;
    return state >>> 0;
  }
  for (let turn = 0; turn < 8; turn++) step();

  const ranges = [100, 0, -10, 32767, 1, -32767, 256, 6];
  const expected = ranges.map((n) => `${Math.sign(n) * Math.floor((step() * Math.abs(n)) / 2 ** 32) + 0}\n`);
  expect(runBasic(ranges.map((n) => `PRINT RND(${n})`).join(":"))).toBe(expected.join(""));
});
