/** For tests of the debugger and of the ROM's reports. */
import { Debugger, variablesOf } from "../debugger/index.ts";
import { Prompts } from "../debugger/prompts.ts";
import { parseListing } from "../listing/index.ts";
import { enterProgram, type Machine, Session } from "../session/index.ts";

const MAX_CYCLES = 50_000_000;

/** A machine at its prompt with a listing in it, and no debugger yet. */
export function withListing(machine: Machine, lines: readonly string[]) {
  const session = new Session(machine, { seed: 1 });
  const prompts = new Prompts(session, () => 0);
  enterProgram(session, parseListing(lines.join("\n"), machine.characters).lines);
  const refusals = session.takeRefusals();
  if (refusals.length > 0) throw new Error(JSON.stringify(refusals));
  session.takeOutput();

  /** Runs until the machine waits or is held, and gives what it printed. */
  function enter(line?: string, cycles = MAX_CYCLES): string {
    if (line !== undefined) session.type(`${line}\n`);
    session.runUntilWaiting(cycles);
    return session.takeTranscript();
  }

  return { session, prompts, enter, attach: () => new Debugger(session, prompts) };
}

export const valuesIn = ({ session, memory }: Debugger): Record<string, string> =>
  Object.fromEntries(variablesOf(session.machine, memory).map(({ identity, value }) => [identity, value]));
