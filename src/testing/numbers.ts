/** For tests of the ROM's arithmetic: its numbers as JavaScript's, and operands that find its edges. */
import fc from "fast-check";
import { exponentOf, LARGEST, SMALLEST, unitInLastPlace } from "./exact.ts";
import { Routines } from "./routines.ts";

const BIAS = 128;
const NUMBER_SIZE = 6;

/** A plain number takes the integer form if it can. */
export type Operand = number | { float: number };

export const numberIn = (operand: Operand): number => (typeof operand === "number" ? operand : operand.float);
export const fitsInteger = (x: number): boolean => Number.isInteger(x) && x >= -32768 && x <= 32767;

/** Drops the bits that a JavaScript number has beyond a float's. */
export const roundedToFloat = (x: number): number =>
  x === 0 ? 0 : Math.round(x / unitInLastPlace(x)) * unitInLastPlace(x);

/** Every bit that means nothing is taken from `noise`. */
function unpacked(operand: Operand, noise: number): number[] {
  const x = numberIn(operand);
  if (x === 0 || (typeof operand === "number" && fitsInteger(x))) {
    return [0, noise, x & 0xff, (x >> 8) & 0xff, noise, noise];
  }
  const exponent = exponentOf(x);
  const mantissa = Math.abs(x) * 2 ** (32 - exponent);
  if (!Number.isInteger(mantissa)) throw new Error(`${x} has more than 32 bits.`);
  const bytes = [24, 16, 8, 0].map((shift) => (mantissa >>> shift) & 0xff);
  return [exponent + BIAS, (x < 0 ? 0x80 : 0) | (noise & 0x7f), ...bytes];
}

export class Arithmetic extends Routines {
  private noise = 0;

  /** Fills the zero page and the long scratch with rubbish that differs from call to call. */
  trample(): void {
    this.noise = (this.noise * 5 + 59) & 0xff;
    this.cpu.system.fill(this.noise, 0, 0x100);
    this.write("wide", new Uint8Array(this.address("saved") - this.address("wide")).fill(this.noise));
  }

  set(name: "left" | "right", operand: Operand): void {
    this.write(name, unpacked(operand, this.noise));
  }

  get(name: "left" | "right" = "left"): number {
    const bytes = new DataView(new Uint8Array(this.read(name, NUMBER_SIZE)).buffer);
    const exponent = bytes.getUint8(0);
    if (exponent === 0) return bytes.getInt16(2, true);
    if (bytes.getInt8(2) >= 0) throw new Error(`${name} is not normalized.`);
    return (bytes.getInt8(1) < 0 ? -1 : 1) * bytes.getUint32(2) * 2 ** (exponent - BIAS - 32);
  }

  get leftIsInteger(): boolean {
    return this.read("left", 1)[0] === 0;
  }

  callWith(routine: string, left: Operand, right: Operand = 0) {
    this.trample();
    this.set("left", left);
    this.set("right", right);
    return this.call(routine);
  }

  /** The result in `left`; Infinity for an overflow; or the name of any other error's routine. */
  apply(routine: string, left: Operand, right: Operand = 0): number | string {
    const { raised } = this.callWith(routine, left, right);
    return raised === "raiseOverflow" ? Number.POSITIVE_INFINITY : (raised ?? this.get());
  }
}

/** Seeded and quick. `NUMBER_RUNS=300000` makes a long run of it. */
export const RUNS = { seed: 6502, numRuns: Number(process.env.NUMBER_RUNS ?? 3000) };

/** Unlike `fc.integer` on its own, this does not favour the ends. */
export const between = (min: number, max: number) => fc.noBias(fc.integer({ min, max }));

const byte = fc.oneof(between(0, 255), fc.constantFrom(0, 0, 1, 0x7f, 0x80, 0xfe, 0xff, 0xff));

/** Random ones, short ones, and ones with runs of equal bits, where ties and long carries live. */
export const mantissa = fc
  .oneof(
    between(0, 2 ** 31 - 1),
    fc.tuple(between(0, 2 ** 31 - 1), between(0, 31)).map(([bits, zeros]) => (bits >> zeros) << zeros),
    fc.tuple(byte, byte, byte, byte).map(([a, b, c, d]) => (a << 24) | (b << 16) | (c << 8) | d),
  )
  .map((bits) => ((bits | 0x80000000) >>> 0) / 2 ** 32);

/** Floats whose size is from 2^(low-1) up to 2^high. */
export const positiveFloats = (low = -127, high = 127) =>
  fc.tuple(mantissa, between(low, high)).map(([m, exponent]) => m * 2 ** exponent);

export const floats = (low = -127, high = 127) =>
  fc.tuple(positiveFloats(low, high), fc.boolean()).map(([x, negative]) => (negative ? -x : x));

const edges = [1, 2, 127, 128, 255, 256, 32767, 32767.5, 32768, 32768.5, 32769, 65535, 65536, SMALLEST, LARGEST];

/** Any number, in either form. */
export const operands: fc.Arbitrary<Operand> = fc
  .tuple(
    fc.oneof(
      fc.constantFrom(0, ...edges, ...edges.map((x) => -x)),
      between(-300, 300),
      between(-32768, 32767),
      floats(-2, 18),
      floats(-20, 36),
      floats(),
    ),
    fc.boolean(),
  )
  .map(([x, asFloat]) => (asFloat ? { float: x } : x));
