/** Exact arithmetic to hold the ROM's against. Every float of the ROM's is also a JavaScript number. */

/** The denominator is positive. */
export type Ratio = readonly [numerator: bigint, denominator: bigint];

const MANTISSA_BITS = 32;
export const SMALLEST = 2 ** -128;
export const LARGEST = 2 ** 127 - 2 ** 95;

export const magnitude = (n: bigint): bigint => (n < 0n ? -n : n);
const bitLength = (n: bigint): number => magnitude(n).toString(2).length;

/** The e for which 2^(e-1) <= |x| < 2^e. */
export function exponentOf(x: number): number {
  const estimate = Math.floor(Math.log2(Math.abs(x)));
  return Math.abs(x) < 2 ** estimate ? estimate : estimate + 1;
}

/** The gap between floats of the size of x. */
export const unitInLastPlace = (x: number): number => 2 ** (exponentOf(x) - MANTISSA_BITS);

const scaled = ([n, d]: Ratio, bits: number): Ratio => (bits < 0 ? [n, d << BigInt(-bits)] : [n << BigInt(bits), d]);

export function ratioOf(x: number): Ratio {
  if (x === 0) return [0n, 1n];
  const bits = exponentOf(x) - MANTISSA_BITS;
  return scaled([BigInt(x / 2 ** bits), 1n], bits);
}

export const sum = ([a, b]: Ratio, [c, d]: Ratio): Ratio => [a * d + c * b, b * d];
export const product = ([a, b]: Ratio, [c, d]: Ratio): Ratio => [a * c, b * d];
export const quotient = ([a, b]: Ratio, [c, d]: Ratio): Ratio => (c < 0n ? [-a * d, -b * c] : [a * d, b * c]);
export const powerOfTen = (n: number): Ratio => (n < 0 ? [1n, 10n ** BigInt(-n)] : [10n ** BigInt(n), 1n]);

/** The nearest float, ties away from zero; 0 if that is too small, and Infinity if too large. */
export function nearestFloat([numerator, denominator]: Ratio): number {
  if (numerator === 0n) return 0;
  const shift = MANTISSA_BITS + 2 - (bitLength(numerator) - bitLength(denominator));
  const [n, d] = scaled([magnitude(numerator), denominator], shift);
  const dropped = bitLength(n / d) - MANTISSA_BITS;
  const mantissa = (((n / d) >> BigInt(dropped - 1)) + 1n) >> 1n;
  const size = Number(mantissa) * 2 ** (dropped - shift);
  if (size > LARGEST) return Number.POSITIVE_INFINITY;
  if (size < SMALLEST) return 0;
  return numerator < 0n ? -size : size;
}

/** The root is cut off far below the first bit that rounding drops, so it rounds as the true one does. */
export function nearestRoot(x: number): number {
  if (x === 0) return 0;
  const [n, d] = scaled(ratioOf(x), 400);
  const radicand = n / d;
  let root = BigInt(Math.ceil(Math.sqrt(x) * 2 ** 200 * 1.001));
  while (root * root > radicand) root = (root + radicand / root) / 2n;
  return nearestFloat(scaled([root, 1n], -200));
}
