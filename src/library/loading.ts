import { openProgram, type Program, quoteNames, UnreadableError } from "../listing/index.ts";
import { MACHINES } from "../session/catalogue.ts";
import { DEFAULT_MACHINE, enterProgram, type Machine, refusalNote, Session } from "../session/index.ts";
import type { Note } from "./api.ts";
import type { Settings } from "./options.ts";

export function open(listing: string | Uint8Array, machine: Machine | undefined, program?: string): Program<Machine> {
  const opened = openProgram(listing, { machines: MACHINES, fallback: DEFAULT_MACHINE, machine, program });
  if (opened.kind !== "choice") return opened;
  const [first, ...others] = opened.names;
  const taken = open(listing, machine, first);
  const note = { fileLine: 0, message: `taking "${first}", the first program. The others: ${quoteNames(others)}` };
  return { ...taken, notes: [note, ...taken.notes] };
}

/** A machine that has just been switched on and given a program. Throws an `UnreadableError` if there is none. */
export function loadedSession(
  listing: string | Uint8Array,
  name: string | undefined,
  { machine, expansion, seed }: Settings,
): { session: Session; command: string; notes: Note[] } {
  const program = open(listing, machine, name);
  const session = new Session(program.machine, { seed, expansion: expansion ?? program.expansion });
  const command = enterProgram(session, program.kind === "listing" ? program.lines : program);
  const refusals = session.takeRefusals();
  if (program.kind === "binary" && refusals[0]) {
    throw new UnreadableError(`It does not load on this ${program.machine.name}: ${refusals[0].message}`);
  }
  const notes = [...program.notes, ...refusals.map(refusalNote)];
  return { session, command, notes: notes.map(({ fileLine, message }) => ({ fileLine, message })) };
}
