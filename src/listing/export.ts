/** A program to a file that other emulators, and we, can read. */
import { binaryOf } from "./commodore/binary.ts";
import { COMMODORES } from "./commodore/models.ts";
import { toPrg } from "./commodore/prg.ts";
import { toD64 } from "./commodore/write-d64.ts";
import { toText } from "./commodore/write-text.ts";
import { type Note, UnreadableError } from "./listing.ts";
import type { Program } from "./open.ts";

export type ExportFormat = "text" | "prg" | "d64";

export function exportFormatsOf(machine: { readonly name: string }): readonly ExportFormat[] {
  return COMMODORES.some((name) => name === machine.name) ? ["text", "prg", "d64"] : ["text"];
}

export interface Exported {
  readonly bytes: Uint8Array;
  /** What the format could not keep. */
  readonly notes: readonly Note[];
}

const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

/**
 * `name` goes into a disk's directory, or the first line of a Commodore text. A Commodore program is laid out for
 * its `machine` and `expansion`. Throws an `UnreadableError` if it has no form in that format.
 */
export function exportProgram(program: Program, format: ExportFormat, name: string): Exported {
  const { machine, expansion } = program;
  if (!exportFormatsOf(machine).includes(format)) {
    throw new UnreadableError(`It is for the ${machine.name}, and a .${format} file is for a Commodore.`);
  }
  if (program.kind === "listing" && !exportFormatsOf(machine).includes("prg")) {
    return { bytes: utf8(program.lines.map(({ text }) => `${text}\n`).join("")), notes: [] };
  }
  const binary = binaryOf(program, { machine: machine.name, expansion });
  if (format !== "text") return { bytes: format === "prg" ? toPrg(binary) : toD64(binary, name), notes: binary.notes };
  const { text, notes } = toText(binary, name, machine.characters);
  return { bytes: utf8(text), notes: [...binary.notes, ...notes] };
}
