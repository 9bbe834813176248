/** For tests of the Apple 1. */
import { openProgram } from "../listing/index.ts";
import { apple1 } from "../machines/apple1/apple1.ts";
import { DEFAULT_MACHINE, play, Session, startProgram } from "../session/index.ts";
import { atPrompt, runListing } from "./basic.ts";

const MAX_CYCLES = 50_000_000;

/** Runs statements as line 10 of a program that ends at line 32767. The row that `END` prints is left out. */
export function runBasic(statements: string, ...answers: string[]): string {
  const listing = `10 ${statements}\n32767 END`;
  const { transcript, end, refusals } = runListing(listing, { machine: apple1, answers, maxCycles: MAX_CYCLES });
  return refusals[0]?.message ?? (end === "ready" ? transcript.slice(0, -1) : transcript);
}

/** Reads a text as `typein run` does with no `--machine`. */
export function openText(text: string) {
  const program = openProgram(text, { machines: [apple1], fallback: DEFAULT_MACHINE });
  if (program.kind !== "listing") throw new Error("It is no listing.");
  return program;
}

export function runDump(text: string, ...answers: string[]) {
  const { machine, lines } = openText(text);
  const session = new Session(machine, { seed: 1 });
  startProgram(session, lines);
  let transcript = "";
  const read = (printed: string): void => {
    transcript += printed;
  };
  const end = play(session, { read, answer: () => answers.shift() }, MAX_CYCLES);
  return { transcript, end, session };
}

/** `enter` gives what a line printed after its echo. */
export const atMonitor = () => atPrompt({ machine: apple1, maxCycles: MAX_CYCLES });

export function atBasic(...lines: string[]) {
  const machine = atMonitor();
  machine.enter("E000R", ...lines);
  return machine;
}
