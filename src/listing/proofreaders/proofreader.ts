/** A magazine's way to sum up a line in a short code, which a reader compared with the one in print. */
import { QUOTE, SPACE } from "../commodore/tokens.ts";

export interface Proofreader {
  readonly name: string;
  readonly title: string;
  /** What its codes look like. */
  readonly form: RegExp;
  /** `keys` are the PETSCII of the whole line, its number included. */
  codeOfKeys(keys: readonly number[]): string;
}

/** All but the spaces outside quotes. */
export function kept(bytes: readonly number[]): number[] {
  let isQuoted = false;
  return bytes.filter((byte) => {
    if (byte === QUOTE) isQuoted = !isQuoted;
    return isQuoted || byte !== SPACE;
  });
}

export const withoutSpaces = (bytes: readonly number[]): number[] => bytes.filter((byte) => byte !== SPACE);
