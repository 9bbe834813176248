/** From a program in any form to the listing and the options that the checker takes. */
import { exportProgram } from "../export.ts";
import { type Listing, type ListingLine, UnreadableError } from "../listing.ts";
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

/** Gives each line the last row that starts with its number. */
function placedIn(rows: readonly string[], lines: readonly ListingLine[]): ListingLine[] {
  const numberOf = (text: string): number => Number(/^\D{0,8}(\d+)/.exec(text)?.[1]);
  const places = new Map(rows.map((row, index) => [numberOf(row), index + 1]));
  return lines.map((line) => ({ ...line, fileLine: places.get(numberOf(line.text)) ?? line.fileLine }));
}

/** `input` is what the program was opened from. If that is no text, places are those of its export as text. */
export function subjectOf(program: Program, input: string | Uint8Array): [Pick<Listing, "lines">, CheckOptions] {
  const rows = rowsIn(input);
  const options = { machine: program.machine.name, expansion: program.expansion, rows };
  if (program.kind === "listing") return [program, options];
  const exported = rowsIn(exportProgram(program, "text", "").bytes) ?? [];
  const lines = exported.flatMap((text, index) => (/^\d/.test(text) ? { fileLine: index + 1, text } : []));
  // A text with a line that no keyboard could type is stored at once, and has lost its rows.
  const isFromText = rows !== undefined && (typeof input === "string" || !input.includes(0));
  return isFromText ? [{ lines: placedIn(rows, lines) }, options] : [{ lines }, { ...options, rows: exported }];
}
