import { closeSync, openSync, readSync } from "node:fs";
import { LARGEST_INPUT, type Program, quoteNames, UnreadableError } from "../listing/index.ts";
import { type Machine, offerOf } from "../session/index.ts";
import { openOnDemand } from "../session/open.ts";
import { errorCode, Failure, systemFailure } from "./failure.ts";
import { gameNamed } from "./games.ts";
import type { Source } from "./options.ts";
import { warn } from "./stdio.ts";

/** A pipe or a device has no size to ask for, and may have no end. */
function readAtMost(file: string, limit: number): Uint8Array {
  const descriptor = openSync(file, "r");
  try {
    const bytes = Buffer.allocUnsafe(limit);
    let length = 0;
    for (let count = -1; count !== 0 && length < limit; length += count) {
      count = readSync(descriptor, bytes, length, limit - length, null);
    }
    return bytes.subarray(0, length);
  } finally {
    closeSync(descriptor);
  }
}

export function readInputFile(file: string): Uint8Array {
  try {
    return readAtMost(file, LARGEST_INPUT + 1);
  } catch (error) {
    const failure = systemFailure(`read ${file}`, error);
    const game = errorCode(error) === "ENOENT" && gameNamed(file);
    throw game ? new Failure(`${failure.message}. For our own game, use "typein play ${game.name}".`) : failure;
  }
}

/** As `LOAD "*"` does, takes the first of several programs. */
async function openFirst(bytes: Uint8Array, source: Source, fallback: Machine): Promise<Program<Machine>> {
  const { file, program } = source;
  const machine = await offerOf(source.machine ?? "")?.fetch();
  const opened = await openOnDemand(bytes, { fallback, machine, program, fileName: file });
  if (opened.kind !== "choice") return opened;
  const [first, ...others] = opened.names;
  warn(`${file}: taking "${first}", the first program. --program picks another: ${quoteNames(others)}`);
  return openFirst(bytes, { ...source, program: first }, fallback);
}

export function checkExpansion({ name, expansions }: Machine, ram: string): void {
  if (!expansions) throw new Failure(`--ram does not apply: the ${name} has no memory expansions.`);
  if (!expansions.includes(ram))
    throw new Failure(`--ram on the ${name} is one of ${expansions.join(", ")}, not "${ram}".`);
}

/** A program, with the bytes of its file, which a pipe would not give a second time. */
export type ProgramFile = Program<Machine> & { readonly input: Uint8Array };

/** `fallback` is for a program that shows no sign of its machine, and `verb` says what cannot be done to a bad file. */
export async function readProgramFile(source: Source, fallback: Machine, verb: string): Promise<ProgramFile> {
  const { file, ram } = source;
  const input = readInputFile(file);
  let program: ProgramFile;
  try {
    program = { ...(await openFirst(input, source, fallback)), input };
  } catch (error) {
    if (error instanceof UnreadableError) throw new Failure(`cannot ${verb} ${file}. ${error.message}`);
    throw error;
  }
  if (ram === undefined) return program;
  checkExpansion(program.machine, ram);
  return { ...program, expansion: ram };
}
