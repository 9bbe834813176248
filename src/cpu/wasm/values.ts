/** WebAssembly expressions over 32-bit integers. Operators fold constants, so known operands cost nothing. */
import type { Writer } from "./writer.ts";

export interface Expression {
  evaluate(out: Writer): void;
}

export type Value = number | Expression;

export function evaluate(out: Writer, value: Value): void {
  if (typeof value !== "number") value.evaluate(out);
  else {
    out.byte(0x41);
    out.signed(value);
  }
}

function operation(opcode: number, ...operands: Value[]): Expression {
  return {
    evaluate(out) {
      for (const operand of operands) evaluate(out, operand);
      out.byte(opcode);
    },
  };
}

/** An operator that takes two operands or more, from the left. */
function operator(opcode: number, fold: (left: number, right: number) => number | boolean) {
  return (first: Value, ...others: [Value, ...Value[]]): Value =>
    others.reduce(
      (left, right) =>
        typeof left === "number" && typeof right === "number"
          ? Number(fold(left, right))
          : operation(opcode, left, right),
      first,
    );
}

export const equal = operator(0x46, (left, right) => left === right);
export const unequal = operator(0x47, (left, right) => left !== right);
export const less = operator(0x48, (left, right) => left < right);
export const greater = operator(0x4a, (left, right) => left > right);
export const atMost = operator(0x4c, (left, right) => left <= right);
export const add = operator(0x6a, (left, right) => left + right);
export const subtract = operator(0x6b, (left, right) => left - right);
export const and = operator(0x71, (left, right) => left & right);
export const or = operator(0x72, (left, right) => left | right);
export const xor = operator(0x73, (left, right) => left ^ right);
export const shiftLeft = operator(0x74, (left, right) => left << right);
export const shiftRight = operator(0x76, (left, right) => left >>> right);

export const not = (value: Value): Value => (typeof value === "number" ? Number(!value) : operation(0x45, value));

export const signedByte = (value: Value): Value =>
  typeof value === "number" ? (value << 24) >> 24 : operation(0xc0, value);

/** Writes a load's or a store's opcode and what follows it. */
export function access(out: Writer, opcode: number, base: number): void {
  out.byte(opcode);
  out.byte(0); // no promise of alignment
  out.unsigned(base);
}

function loader(opcode: number) {
  return (base: number, index: Value = 0): Expression => ({
    evaluate(out) {
      evaluate(out, index);
      access(out, opcode, base);
    },
  });
}

/** Each reads the memory at `base + index`. */
export const load8 = loader(0x2d);
export const load16 = loader(0x2f);
export const load32 = loader(0x28);
