/** A case is a list of the things that a user can do. */

/** The fragment of a link. If it is a damaged copy of a `sound` one, it must give the same program or none. */
export interface LinkStep {
  readonly link: string;
  readonly sound?: string;
}

export type Step =
  /** A line and Return, pasted or typed. Then time passes until the machine waits, or for `cycles` at most. */
  | { readonly paste: string; readonly cycles?: number }
  | { readonly type: string; readonly cycles?: number }
  /** Many lines, pasted at once. */
  | { readonly store: readonly string[] }
  /** Keys by their codes. */
  | { readonly keys: readonly number[]; readonly cycles?: number }
  /** A file or a page's text, which is read and checked, and loaded if it suits the machine. */
  | { readonly file: Uint8Array; readonly name: string }
  | LinkStep
  /** `list` and `reset` press Break first. `pace` switches period speed on or off. */
  | { readonly press: "break" | "list" | "reset" | "pace" };

/** A promise that the product has broken. */
export class Fault extends Error {}

const LONGEST_SHOWN = 2000;

export function show(step: Step): string {
  if (!("file" in step)) return JSON.stringify(step);
  const { file, name } = step;
  const hex = Array.from(file.subarray(0, LONGEST_SHOWN), (byte) => byte.toString(16).padStart(2, "0")).join("");
  return JSON.stringify({ name, length: file.length, hex });
}
