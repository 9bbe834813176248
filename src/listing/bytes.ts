/** Small helpers for binary files. */

/** A number of two bytes, low first. Bytes past the end read as 0. */
export const wordAt = (bytes: Uint8Array, offset: number): number =>
  (bytes[offset] ?? 0) | ((bytes[offset + 1] ?? 0) << 8);

export const wordBytes = (word: number): number[] => [word & 0xff, (word >> 8) & 0xff];

export const codesOf = (text: string): number[] => Array.from(text, (character) => character.charCodeAt(0));

export const startsWith = (bytes: Uint8Array, signature: string): boolean =>
  codesOf(signature).every((code, index) => bytes[index] === code);

export const hex = (value: number, digits: number): string => value.toString(16).padStart(digits, "0");
