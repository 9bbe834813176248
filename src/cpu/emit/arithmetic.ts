/** Addition and subtraction, binary and decimal, with the NMOS chip's flags even for digits above 9. */
import { type Statement, type Variable, when } from "../wasm/statements.ts";
import { add, and, greater, less, not, or, shiftLeft, shiftRight, subtract, type Value, xor } from "../wasm/values.ts";
import { a, carry, digit, highByte, lowByte, nz, overflow, sum } from "./state.ts";

const lowDigit = (value: Value): Value => and(value, 0x0f);
const highDigit = (value: Value): Value => and(value, 0xf0);

/** The sum overflows if its sign differs from both addends'. */
const setOverflow = (addend: Value): Statement => overflow.set(and(xor(a, sum), xor(addend, sum)));

export const addBinary = (addend: Value): Statement => [
  sum.set(add(a, addend, carry)),
  setOverflow(addend),
  carry.set(highByte(sum)),
  a.set(lowByte(sum)),
  nz.set(a),
];

export const subtractBinary = (subtrahend: Value): Statement => addBinary(xor(subtrahend, 0xff));

/** Z comes from the binary sum; N and V from the sum with only its low digit corrected. */
export const addDecimal = (addend: Value): Statement => [
  digit.set(add(lowDigit(a), lowDigit(addend), carry)),
  when(greater(digit, 9), digit.set(add(lowDigit(add(digit, 6)), 0x10))),
  sum.set(add(highDigit(a), highDigit(addend), digit)),
  nz.set(or(shiftLeft(and(sum, 0x80), 1), not(not(lowByte(add(a, addend, carry)))))),
  setOverflow(addend),
  carry.set(greater(sum, 0x9f)),
  when(carry, sum.set(add(sum, 0x60))),
  a.set(lowByte(sum)),
];

/** All four flags come from the binary difference. */
export const subtractDecimal = (subtrahend: Value): Statement => [
  digit.set(subtract(add(lowDigit(a), carry), lowDigit(subtrahend), 1)),
  when(less(digit, 0), digit.set(subtract(lowDigit(subtract(digit, 6)), 0x10))),
  digit.set(add(subtract(highDigit(a), highDigit(subtrahend)), digit)),
  when(less(digit, 0), digit.set(subtract(digit, 0x60))),
  subtractBinary(subtrahend),
  a.set(lowByte(digit)),
];

/** `ARR` rotates `A AND mask`, but the adder is on the way, so C and V come from the top bits. */
export const maskAndRotateBinary = (mask: Value): Statement => [
  sum.set(and(a, mask)),
  a.set(or(shiftRight(sum, 1), shiftLeft(carry, 7))),
  nz.set(a),
  overflow.set(xor(sum, shiftLeft(sum, 1))),
  carry.set(shiftRight(sum, 7)),
];

/** In decimal mode it also corrects each digit that was 5 or more before the rotation. */
export const maskAndRotateDecimal = (mask: Value): Statement => [
  maskAndRotateBinary(mask),
  when(greater(lowDigit(sum), 4), a.set(or(highDigit(a), lowDigit(add(a, 6))))),
  carry.set(greater(sum, 0x4f)),
  when(carry, a.set(lowByte(add(a, 0x60)))),
];

export const compare = (register: Value, value: Variable): Statement => [
  carry.set(not(less(register, value))),
  nz.set(lowByte(subtract(register, value))),
];
