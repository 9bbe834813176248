/** For tests of BASIC: typed text in, printed text out. */
import { parseListing } from "../listing/index.ts";
import { DEFAULT_MACHINE, type Machine, play, Session, startProgram } from "../session/index.ts";

interface Setup {
  machine?: Machine;
  seed?: number;
  expansion?: string;
  /** Ends a runaway program, so that its test fails instead of hanging. */
  maxCycles?: number;
}

const MAX_CYCLES = 500_000_000;

/** Runs a listing as `typein run` does, with `answers` as the lines of standard input. */
export function runListing(listing: string, setup: Setup & { answers?: readonly string[] } = {}) {
  const { machine = DEFAULT_MACHINE, seed = 1, expansion, maxCycles = MAX_CYCLES } = setup;
  const answers = [...(setup.answers ?? [])];
  const session = new Session(machine, { seed, expansion });
  const refusals = startProgram(session, parseListing(listing, machine.characters).lines);
  let transcript = "";
  const read = (text: string): void => {
    transcript += text;
  };
  const end = play(session, { read, answer: () => answers.shift() }, maxCycles);
  if (session.jam) throw new Error(session.jam);
  return { transcript, end, ending: session.ending, cycles: session.commandCycles, refusals, session };
}

/** A machine at its prompt, with the banner already taken. */
export function atPrompt({ machine = DEFAULT_MACHINE, seed = 1, expansion, maxCycles = MAX_CYCLES }: Setup = {}) {
  const session = new Session(machine, { seed, expansion });

  /** Runs until the machine wants a key, and gives all that it printed. */
  function settle(): string {
    const pause = session.runUntilWaiting(maxCycles);
    if (pause !== "waiting") throw new Error(session.jam ?? `Still running after ${maxCycles} cycles.`);
    return session.takeTranscript();
  }

  /** Types each line when the machine wants it. Gives what the last one printed, without its echo or `READY.` */
  function enter(...lines: string[]): string {
    let printed = "";
    for (const line of lines) {
      session.type(line);
      settle();
      session.type("\n");
      printed = settle();
    }
    return printed.replace(/^.*\n/, "").replace(/\nREADY\.\n$/, "");
  }

  settle();
  return { session, enter, settle };
}
