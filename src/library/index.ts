/** `import { switchOn } from "typein"` */
import type { CheckOptions, Computer, Finding, Options } from "./api.ts";
import { findingsIn } from "./check.ts";
import { SessionComputer } from "./computer.ts";
import { readOptions } from "./options.ts";

export type { CheckOptions, Computer, Finding, Note, Options, Snapshot, Turn } from "./api.ts";

/** A 6502 microcomputer with BASIC in its ROM. It moves only while one of its methods is running. */
export function switchOn(options: Options = {}): Computer {
  return new SessionComputer(readOptions(options));
}

/** What is wrong with a listing, or with any file that `typein run` reads. Throws if it holds no program. */
export function check(listing: string | Uint8Array, options: CheckOptions = {}): Finding[] {
  return findingsIn(listing, options);
}
