/** `typein run` */
import type { Note } from "../listing/index.ts";
import { type End, type Refusal, Session, startProgram } from "../session/index.ts";
import { readListingFile } from "./listing-file.ts";
import type { RunOptions } from "./options.ts";
import { playThroughPipes } from "./pipes.ts";
import { checkReportFile, writeReport } from "./report.ts";
import { isTerminal, STDIN, STDOUT, warn } from "./stdio.ts";
import { playAtTerminal } from "./terminal.ts";

const MOST_NOTES = 100;

function showNotes(file: string, notes: readonly Note[]): void {
  for (const { fileLine, message } of notes.slice(0, MOST_NOTES)) warn(`${file}:${fileLine}: ${message}`);
  if (notes.length > MOST_NOTES) warn(`${file}: and ${notes.length - MOST_NOTES} more lines like these`);
}

const refusalNote = ({ fileLine, message }: Refusal): Note => ({
  fileLine,
  message: `left out, as the machine refused it: ${message}`,
});

export async function run({ file, machine, seed, maxCycles, report }: RunOptions): Promise<End> {
  const { lines, notes } = readListingFile(file, machine);
  if (report !== undefined) checkReportFile(report, file);
  showNotes(file, notes);

  const session = new Session(machine, { seed });
  showNotes(file, startProgram(session, lines).map(refusalNote));

  const isPerson = (await isTerminal(STDIN)) && (await isTerminal(STDOUT));
  const end = await (isPerson ? playAtTerminal : playThroughPipes)(session, maxCycles);
  if (session.jam) warn(`typein: ${session.jam}`);
  if (report !== undefined) writeReport(report, end, session);
  return end;
}
