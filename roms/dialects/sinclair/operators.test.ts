import { expect, test } from "vitest";
import { run, spectrum, zx81 } from "../../../src/testing/sinclair.ts";

/** An operand of each kind that the translator tells apart. All are exact, and so is every result below. */
const SET_UP = "LET A=4|LET H=.5|LET Z=0|DIM V(1)|LET V(1)=2";
const OPERANDS = { "2": 2, "0": 0, ".25": 0.25, A: 4, H: 0.5, Z: 0, "V(1)": 2, "(A-Z)": 4, "(A>H)": 1, "(A=H)": 0 };

const OPERATORS: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "^": (a, b) => a ** b,
  "<": (a, b) => Number(a < b),
  ">=": (a, b) => Number(a >= b),
  "<>": (a, b) => Number(a !== b),
  " AND ": (a, b) => (b === 0 ? 0 : a),
  " OR ": (a, b) => (b === 0 ? a : 1),
};

const pairs = Object.entries(OPERANDS).flatMap((a) => Object.entries(OPERANDS).map((b) => [a, b] as const));

for (const machine of [zx81, spectrum]) {
  test.each(Object.entries(OPERATORS))(`on the ${machine.title}, %s takes operands of every kind`, (sign, apply) => {
    const checks = pairs
      .map(([[first, a], [second, b]]) => ({ text: `${first}${sign}${second}`, value: apply(a, b) }))
      .filter(({ value }) => Number.isInteger(value * 256))
      .map(({ text, value }) => `IF NOT ABS ((${text})-(${value}))<1E-7 THEN PRINT "${text}"`);
    expect(run(machine, `${SET_UP}|${checks.join("|")}`)).toMatch(/^0\/\d+$/);
  });
}
