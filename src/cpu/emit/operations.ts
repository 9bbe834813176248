/** What each mnemonic does, whatever its addressing mode. */
import type { Mnemonic } from "../instructions.ts";
import { FLAG } from "../layout.ts";
import { type Statement, type Variable, when } from "../wasm/statements.ts";
import { add, and, not, or, shiftLeft, shiftRight, subtract, type Value, xor } from "../wasm/values.ts";
import {
  addBinary,
  addDecimal,
  compare,
  maskAndRotateBinary,
  maskAndRotateDecimal,
  subtractBinary,
  subtractDecimal,
} from "./arithmetic.ts";
import {
  a,
  carry,
  highByte,
  lowByte,
  modes,
  negative,
  nz,
  operand,
  overflow,
  overflowed,
  pull,
  push,
  s,
  setStatus,
  status,
  sum,
  x,
  y,
  zero,
} from "./state.ts";

/** `decimal` is the D flag, or 0 where that is known to be clear. */
type Operation = (m: Variable, decimal: Value) => Statement;

const assign = (register: Variable, value: Value): Statement => [register.set(value), nz.set(register)];
const increment = (m: Variable): Statement => assign(m, lowByte(add(m, 1)));
const decrement = (m: Variable): Statement => assign(m, lowByte(subtract(m, 1)));

const rotateLeft = (m: Variable, bit: Value): Statement => [
  sum.set(or(shiftLeft(m, 1), bit)),
  carry.set(highByte(sum)),
  assign(m, lowByte(sum)),
];

const rotateRight = (m: Variable, bit: Value): Statement => [
  sum.set(or(shiftRight(m, 1), shiftLeft(bit, 7))),
  carry.set(and(m, 1)),
  assign(m, sum),
];

export const READS: Record<Mnemonic<"read">, Operation> = {
  lda: (m) => assign(a, m),
  ldx: (m) => assign(x, m),
  ldy: (m) => assign(y, m),
  and: (m) => assign(a, and(a, m)),
  ora: (m) => assign(a, or(a, m)),
  eor: (m) => assign(a, xor(a, m)),
  adc: (m, decimal) => when(not(decimal), addBinary(m), addDecimal(m)),
  sbc: (m, decimal) => when(not(decimal), subtractBinary(m), subtractDecimal(m)),
  cmp: (m) => compare(a, m),
  cpx: (m) => compare(x, m),
  cpy: (m) => compare(y, m),
  bit: (m) => [nz.set(or(and(a, m), shiftLeft(and(m, FLAG.n), 1))), overflow.set(shiftLeft(m, 1))],
  nop: () => [],
  // Undocumented
  lax: (m) => [assign(a, m), x.set(a)],
  las: (m) => [assign(a, and(s, m)), x.set(a), s.set(a)],
  anc: (m) => [assign(a, and(a, m)), carry.set(shiftRight(a, 7))],
  alr: (m) => [a.set(and(a, m)), rotateRight(a, 0)],
  arr: (m, decimal) => when(not(decimal), maskAndRotateBinary(m), maskAndRotateDecimal(m)),
  sbx: (m) => [compare(and(a, x), m), x.set(nz)],
};

export const WRITES: Record<Mnemonic<"write">, Value> = { sta: a, stx: x, sty: y, sax: and(a, x) };

/** Each changes `m` in place. */
export const MODIFIES: Record<Mnemonic<"modify">, Operation> = {
  inc: increment,
  dec: decrement,
  asl: (m) => rotateLeft(m, 0),
  rol: (m) => rotateLeft(m, carry),
  lsr: (m) => rotateRight(m, 0),
  ror: (m) => rotateRight(m, carry),
  // Undocumented: one of the above, then a read of its result
  slo: (m, decimal) => [rotateLeft(m, 0), READS.ora(m, decimal)],
  rla: (m, decimal) => [rotateLeft(m, carry), READS.and(m, decimal)],
  sre: (m, decimal) => [rotateRight(m, 0), READS.eor(m, decimal)],
  rra: (m, decimal) => [rotateRight(m, carry), READS.adc(m, decimal)],
  dcp: (m, decimal) => [decrement(m), READS.cmp(m, decimal)],
  isc: (m, decimal) => [increment(m), READS.sbc(m, decimal)],
};

export const INTERNALS: Record<Mnemonic<"internal">, Statement> = {
  tax: assign(x, a),
  tay: assign(y, a),
  txa: assign(a, x),
  tya: assign(a, y),
  tsx: assign(x, s),
  txs: s.set(x),
  inx: increment(x),
  iny: increment(y),
  dex: decrement(x),
  dey: decrement(y),
  clc: carry.set(0),
  sec: carry.set(1),
  clv: overflow.set(0),
  cld: modes.set(and(modes, ~FLAG.d)),
  sed: modes.set(or(modes, FLAG.d)),
  cli: modes.set(and(modes, ~FLAG.i)),
  sei: modes.set(or(modes, FLAG.i)),
  pha: push(a),
  pla: [pull(a), nz.set(a)],
  php: push(status),
  plp: [pull(operand), setStatus(operand)],
};

export const CONDITIONS: Record<Mnemonic<"branch">, Value> = {
  bcs: carry,
  bcc: not(carry),
  beq: zero,
  bne: not(zero),
  bmi: negative,
  bpl: not(negative),
  bvs: overflowed,
  bvc: not(overflowed),
};
