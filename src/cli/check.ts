/** `typein check`, and the explanation of a run that failed. A run that goes well never loads this. */
import { checkListing, explainStop, type Finding, type Stop, subjectOf } from "../listing/check/index.ts";
import { DEFAULT_MACHINE } from "../session/index.ts";
import { EXIT_CODES } from "./exit-codes.ts";
import { showNotes } from "./notes.ts";
import type { CheckOptions } from "./options.ts";
import { type ProgramFile, readProgramFile } from "./program-file.ts";
import { harmless, print, warn } from "./stdio.ts";

/** In the form that editors and CI logs make links of. */
function lineFor(file: string, { fileLine, column, severity, message, fix }: Finding): string {
  return harmless(`${file}:${fileLine}:${column}: ${severity}: ${message}${fix ? ` (fix: ${fix.title})` : ""}`);
}

export async function check(options: CheckOptions): Promise<number> {
  const { file, json } = options;
  const program = await readProgramFile(options, DEFAULT_MACHINE, "check");
  showNotes(file, program.notes);
  const findings = checkListing(...subjectOf(program, program.input));
  if (json) print(`${JSON.stringify({ file, machine: program.machine.name, findings })}\n`);
  else print(findings.map((finding) => `${lineFor(file, finding)}\n`).join(""));
  return findings.some(({ severity }) => severity === "error") ? EXIT_CODES.error : EXIT_CODES.ready;
}

export function explain(file: string, program: ProgramFile, stop: Stop): void {
  const finding = explainStop(...subjectOf(program, program.input), stop);
  if (finding) warn(lineFor(file, finding));
}
