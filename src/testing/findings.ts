/** For tests of the checker: a text in, findings out. */
import { checkListing, type Finding, subjectOf } from "../listing/check/index.ts";
import { openProgram } from "../listing/index.ts";
import { MACHINES } from "../session/catalogue.ts";

export function opened(text: string, name = "teletype") {
  const machine = MACHINES.find((each) => each.name === name);
  const program = machine && openProgram(text, { machines: MACHINES, fallback: machine, machine });
  if (!program || program.kind === "choice") throw new Error(`No program for the ${name}.`);
  return program;
}

export const findingsIn = (text: string, machine?: string): Finding[] =>
  checkListing(...subjectOf(opened(text, machine), text));

/** The text that a finding underlines. */
export function spotOf(text: string, { fileLine, column, endColumn }: Finding): string | undefined {
  return text.split("\n")[fileLine - 1]?.slice(column - 1, endColumn - 1);
}

export function fixed(text: string, { fix }: Finding): string {
  const rows = text.split("\n");
  for (const { fileLine, column, endColumn, text: put } of fix?.edits.toSorted((a, b) => b.column - a.column) ?? []) {
    const row = rows[fileLine - 1] ?? "";
    rows[fileLine - 1] = row.slice(0, column - 1) + put + row.slice(endColumn - 1);
  }
  return rows.join("\n");
}
