/** A program to a file that other emulators, and we, can read. */
import { FAMILIES, familyOf } from "./families.ts";
import type { Exported, ExportFormat, Writer, Writers } from "./formats.ts";
import { UnreadableError } from "./listing.ts";
import type { Program } from "./open.ts";

const plainText: Writer = (program) => {
  if (program.kind === "binary") throw new UnreadableError("It is a program file, with no form as text.");
  return { bytes: new TextEncoder().encode(program.lines.map(({ text }) => `${text}\n`).join("")), notes: [] };
};

const writersOf = (machine: string): Writers => ({ text: plainText, ...familyOf(machine).writers });

export const exportFormatsOf = ({ name }: { readonly name: string }) => Object.keys(writersOf(name)) as ExportFormat[];

/** The machines that have a kind of file other than text, the likeliest first. */
export const machinesWith = (format: ExportFormat): string[] =>
  FAMILIES.flatMap(({ profiles, writers }) => (writers?.[format] ? profiles.map(({ machine }) => machine) : []));

/** `name` goes where the format has room for one. Throws an `UnreadableError` if the program has no form in it. */
export function exportProgram(program: Program, format: ExportFormat, name: string): Exported {
  const write = writersOf(program.machine.name)[format];
  if (write) return write(program, name);
  const owners = machinesWith(format).join(" or ");
  throw new UnreadableError(`It is for the ${program.machine.name}, and a .${format} file is for the ${owners}.`);
}
