/** `typein run` */
import { DEFAULT_MACHINE, type End, refusalNote, Session, startProgram } from "../session/index.ts";
import { Failure } from "./failure.ts";
import { showNotes } from "./notes.ts";
import type { RunOptions } from "./options.ts";
import { checkOutputFile } from "./output-file.ts";
import { playThroughPipes } from "./pipes.ts";
import { readProgramFile } from "./program-file.ts";
import { writeReport } from "./report.ts";
import { isTerminal, STDIN, STDOUT, warn } from "./stdio.ts";
import { playAtTerminal } from "./terminal.ts";

export async function run(options: RunOptions): Promise<End> {
  const { file, seed, maxCycles, report } = options;
  const program = await readProgramFile(options, DEFAULT_MACHINE, "run");
  if (report !== undefined) checkOutputFile(report, file, "the report");
  showNotes(file, program.notes);
  if (options.machine === undefined && program.machine !== DEFAULT_MACHINE) warn(`${file}: ${program.reason}`);

  const session = new Session(program.machine, { seed, expansion: program.expansion });
  const refusals = startProgram(session, program.kind === "listing" ? program.lines : program);
  if (program.kind === "binary" && refusals[0]) {
    const size = `Its ${program.bytes.length} bytes do not load on this ${program.machine.name}`;
    throw new Failure(`cannot run ${file}. ${size}: ${refusals[0].message.replace(/\s+/g, " ")}`);
  }
  showNotes(file, refusals.map(refusalNote));

  const isPerson = (await isTerminal(STDIN)) && (await isTerminal(STDOUT));
  const end = await (isPerson ? playAtTerminal : playThroughPipes)(session, maxCycles);
  if (session.jam) warn(`typein: ${session.jam}`);
  if (report !== undefined) writeReport(report, end, session);
  if (end === "error" && session.ending) (await import("./check.ts")).explain(file, program, session.ending);
  return end;
}
