/** What Reset does: types the user's program into a fresh machine. */
import { spellingFor } from "../listing/editing/index.ts";
import type { Binary, ListingLine } from "../listing/index.ts";
import type { Machine } from "../machines/machine.ts";
import type { Backup, Base, History } from "./backup.ts";
import { starterOf } from "./script.ts";
import type { Session } from "./session.ts";
import { storedProgram } from "./stored.ts";

/** Ample to store a line, or to load a file. */
const CYCLES_A_KEY = 20_000_000;

function programIn(base: Base | undefined, machine: Machine): readonly ListingLine[] | Binary {
  if (!base) return [];
  if ("given" in base) return base.given;
  const stored = storedProgram(machine, base.loaded);
  if (!stored?.text) return [];
  if (stored.file) return stored.file;
  const spelling = spellingFor(machine, [], stored);
  return spelling.write(stored).map((row) => ({ ...spelling.read(row), fileLine: 0 }));
}

/** A link may carry a command among its lines, and that may never end. */
function takeKeys(session: Session): void {
  for (let taken = -1; session.keysTaken > taken; ) {
    taken = session.keysTaken;
    if (session.runUntilWaiting(CYCLES_A_KEY) !== "budget" && session.phase === "prompt") return;
  }
  session.pressBreak();
  session.runUntilWaiting(CYCLES_A_KEY);
}

/** `backup` is the fresh machine's. The lines are not shown where that can be helped, and the program is not started. */
export function reenter({ base, lines }: History, backup: Backup): void {
  const { session } = backup;
  const { quietPrefix } = session.machine;
  const type = (line: ListingLine) => {
    if (quietPrefix !== undefined && !line.isCommand) session.press(quietPrefix);
    session.load([line]);
  };

  const program = programIn(base, session.machine);
  if ("address" in program) session.loadProgram(program);
  else for (const line of starterOf(program) ? program.slice(0, -1) : program) type(line);
  backup.expect(program);
  for (const keys of lines) type({ text: "", keys, fileLine: 0 });
  takeKeys(session);
  session.takeOutput();
  session.takeRefusals();
}
