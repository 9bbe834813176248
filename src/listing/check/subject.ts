/** From a program in any form to the listing and the options that the checker takes. */
import { exportProgram } from "../export.ts";
import { type Listing, UnreadableError } from "../listing.ts";
import type { Program } from "../open.ts";
import { rowsOf, textOf } from "../read.ts";
import type { CheckOptions } from "./check.ts";

function rowsIn(input: string | Uint8Array): string[] | undefined {
  try {
    return rowsOf(typeof input === "string" ? input : textOf(input)).lines.map(({ text }) => text);
  } catch (error) {
    if (error instanceof UnreadableError) return undefined;
    throw error;
  }
}

/** `input` is what the program was opened from. A stored program has the places of its export as text. */
export function subjectOf(program: Program, input: string | Uint8Array): [Pick<Listing, "lines">, CheckOptions] {
  const { machine, expansion } = program;
  if (program.kind === "listing") return [program, { machine: machine.name, expansion, rows: rowsIn(input) }];
  const rows = rowsIn(exportProgram(program, "text", "").bytes) ?? [];
  const lines = rows.map((text, index) => ({ fileLine: index + 1, text })).slice(1);
  return [{ lines }, { machine: machine.name, expansion, rows }];
}
