/** The 6502's state as emitted code sees it. What is busy lives in locals while the core runs; the rest in memory. */
import { CELL, FLAG, LAYOUT, STACK } from "../layout.ts";
import { cell, local, type Statement, store8, type Variable } from "../wasm/statements.ts";
import { add, and, load8, not, or, shiftLeft, shiftRight, subtract, type Value, xor } from "../wasm/values.ts";

type CellName = keyof typeof CELL;

export const addressOf = (name: CellName): number => LAYOUT.cells + 4 * CELL[name];
export const shared = (name: CellName): Variable => cell(addressOf(name));

let locals = 0;
const scratch = (): Variable => local(locals++);

const cached: [Variable, Variable][] = [];
function register(name: CellName): Variable {
  const variable = scratch();
  cached.push([variable, shared(name)]);
  return variable;
}

export const pc = register("pc");
export const budget = register("budget");
export const a = register("a");
export const x = register("x");
export const y = register("y");
export const s = register("s");
export const nz = register("nz");
export const carry = register("carry");
export const overflow = shared("overflow");
export const modes = shared("modes");

/** Scratch, for one instruction: the 6502's address, where in memory it reads and writes, and the byte itself. */
export const address = scratch();
export const source = scratch();
export const target = scratch();
export const operand = scratch();
export const sum = scratch();
export const digit = scratch();

/** In a unit: the entry to go on at, and on the way out the unit to go on in. */
export const entry = scratch();

export const LOCAL_COUNT = locals;
export const loadRegisters: Statement = cached.map(([variable, home]) => variable.set(home));
export const saveRegisters: Statement = cached.map(([variable, home]) => home.set(variable));

export const lowByte = (value: Value): Value => and(value, 0xff);
export const lowWord = (value: Value): Value => and(value, 0xffff);
export const highByte = (value: Value): Value => shiftRight(value, 8);
export const word = (low: Value, high: Value): Value => or(low, shiftLeft(high, 8));

export const zero = not(lowByte(nz));
export const negative = and(nz, 0x180);
export const overflowed = and(overflow, 0x80);
export const decimal = and(modes, FLAG.d);

/** P as `PHP` and `BRK` push it. */
export const status = or(
  and(or(nz, shiftRight(nz, 1)), FLAG.n),
  shiftRight(overflowed, 1),
  modes,
  shiftLeft(zero, 1),
  carry,
  FLAG.b | FLAG.unused,
);

export const setStatus = (p: Variable): Statement => [
  nz.set(or(shiftLeft(and(p, FLAG.n), 1), and(xor(p, FLAG.z), FLAG.z))),
  overflow.set(shiftLeft(p, 1)),
  modes.set(and(p, FLAG.d | FLAG.i)),
  carry.set(and(p, FLAG.c)),
];

export const push = (value: Value): Statement => [store8(STACK, s, value), s.set(lowByte(subtract(s, 1)))];
export const pull = (into: Variable): Statement => [s.set(lowByte(add(s, 1))), into.set(load8(STACK, s))];
export const spend = (cycles: Value): Statement => (cycles === 0 ? [] : budget.set(subtract(budget, cycles)));
