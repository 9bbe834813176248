/** `import { switchOn } from "typein"` */
import type { Computer, Options } from "./api.ts";
import { SessionComputer } from "./computer.ts";
import { readOptions } from "./options.ts";

export type { Computer, Note, Options, Snapshot, Turn } from "./api.ts";

/** A 6502 microcomputer with BASIC in its ROM. It moves only while one of its methods is running. */
export function switchOn(options: Options = {}): Computer {
  return new SessionComputer(readOptions(options));
}
