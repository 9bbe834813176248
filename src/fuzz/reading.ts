/** Takes a file or a link through all that the host does with one, short of a machine. */
import { isDeepStrictEqual } from "node:util";
import { checkListing, subjectOf } from "../listing/check/index.ts";
import type { Contents } from "../listing/formats.ts";
import { exportFormatsOf, exportProgram, openProgram, type Program, UnreadableError } from "../listing/index.ts";
import { readLink } from "../listing/link/link.ts";
import { MACHINES } from "../session/catalogue.ts";
import type { Machine } from "../session/index.ts";
import { Fault, type LinkStep } from "./steps.ts";

/** Throws again whatever is not a clear refusal. */
export function acceptRefusal(error: unknown): undefined {
  if (!(error instanceof UnreadableError)) throw error;
  if (/^\P{Control}{10,}$/u.test(error.message) && !/\b(undefined|NaN)\b|\[object/.test(error.message)) return;
  throw new Fault(`A refusal is unclear.\n${JSON.stringify(error.message)}`);
}

function unlessRefused<Result>(act: () => Result): Result | undefined {
  try {
    return act();
  } catch (error) {
    return acceptRefusal(error);
  }
}

/** The program in a file, if that can be had for this machine. */
export function read(input: Uint8Array, fileName: string, machine: Machine): Contents | undefined {
  function open(options: { machine?: Machine; program?: string }): Program<Machine> | undefined {
    const opened = unlessRefused(() =>
      openProgram(input, { machines: MACHINES, fallback: machine, fileName, ...options }),
    );
    return opened?.kind === "choice" ? open({ ...options, program: opened.names.at(-1) }) : opened;
  }

  const guessed = open({});
  const program = guessed?.machine === machine ? guessed : open({ machine });
  if (!program) return undefined;
  unlessRefused(() => checkListing(...subjectOf(program, input)));
  for (const format of exportFormatsOf(machine)) unlessRefused(() => exportProgram(program, format, "fuzz"));
  return program;
}

/** The same for a link. */
export async function follow({ link, sound }: LinkStep, machine: Machine): Promise<Contents | undefined> {
  const found = await readLink(link).catch(acceptRefusal);
  if (found && sound && !isDeepStrictEqual(found, await readLink(sound))) {
    throw new Fault("A damaged link gave another program.");
  }
  const isLoadable = found?.contents.kind === "listing" || machine.programFile !== undefined;
  return found?.machine === machine.name && isLoadable ? found.contents : undefined;
}
