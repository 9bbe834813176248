/** A variable as it is shown, and the forms in which every dialect keeps a value. */
import type { RomMemory } from "../rom-memory.ts";

/** The digits that five bytes hold for certain. */
const DIGITS = 9;
const LONGEST_SHOWN = 255;

export interface Variable {
  /** As the listing's parser gives it: `A`, `SP$`, and `A(` for an array that is apart from `A`. */
  readonly identity: string;
  /** The last subscript that fits, for each dimension. None for a plain variable. */
  readonly bounds: readonly number[];
  valueAt(subscripts: readonly number[]): string;
}

/** The character that a code in a string stands for, if it has one. */
export type Glyphs = (code: number) => string | undefined;

/** How one dialect keeps its variables. */
export interface Layout {
  readonly firstSubscript: number;
  read(memory: RomMemory, glyphs: Glyphs): Iterable<Variable>;
}

export const plain = (identity: string, value: () => string): Variable => ({ identity, bounds: [], valueAt: value });

export const signed = (word: number): number => (word << 16) >> 16;

/** In either of the forms that `roms/numbers/numbers.inc` describes. */
export function numberAt(memory: RomMemory, address: number): string {
  const exponent = memory.byte(address);
  if (exponent === 0) return `${signed(memory.word(address + 1))}`;
  const high = memory.wordHighFirst(address + 1);
  const mantissa = (high | 0x8000) * 2 ** 16 + memory.wordHighFirst(address + 3);
  const value = (high & 0x8000 ? -mantissa : mantissa) * 2 ** (exponent - 128 - 32);
  return `${Number(value.toPrecision(DIGITS))}`.toUpperCase();
}

/** In quotes, with a number in braces for each code that has no character. */
export function textAt(memory: RomMemory, address: number, length: number, glyphs: Glyphs): string {
  const shown = memory.bytes(address, Math.min(length, LONGEST_SHOWN)).map((code) => glyphs(code) ?? `{${code}}`);
  return `"${shown.join("")}"${length > LONGEST_SHOWN ? `… (${length} characters)` : ""}`;
}
