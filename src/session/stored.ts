/** Reads the program out of a machine, by asking a copy of it for a listing. */
import type { Binary } from "../listing/index.ts";
import type { Machine } from "../machines/machine.ts";
import { Session, type Snapshot } from "./session.ts";

/** Ample to act on Break, and to list a full memory. */
const CYCLES_TO_STOP = 20_000_000;
const CYCLES_TO_LIST = 300_000_000;

export interface StoredProgram {
  /** As the machine lists it. Empty if there is no program. */
  readonly text: string;
  /** Byte for byte, where the machine has a format for that. */
  readonly file: Binary | undefined;
}

/** Undefined if the machine no longer answers, as when it has jammed. */
export function copyAtPrompt(machine: Machine, snapshot: Snapshot): Session | undefined {
  const copy = new Session(machine, { seed: 1, expansion: snapshot.expansion });
  copy.restore(snapshot);
  copy.paced = false;
  copy.pressBreak();
  return copy.runUntilWaiting(CYCLES_TO_STOP) === "waiting" ? copy : undefined;
}

/** Undefined in the same case. */
export function storedProgram(machine: Machine, snapshot: Snapshot): StoredProgram | undefined {
  const copy = copyAtPrompt(machine, snapshot);
  if (!copy) return undefined;
  copy.load([{ text: machine.listCommand ?? "LIST", fileLine: 0 }]);
  if (copy.run(CYCLES_TO_STOP) !== "started") return undefined;
  copy.takeOutput();
  if (copy.run(CYCLES_TO_LIST) !== "ended") return undefined;
  return { text: copy.takeUnwrapped().trim(), file: copy.programFile };
}

export const isSameProgram = (one: StoredProgram, other: StoredProgram | undefined): boolean =>
  one.text === other?.text && one.file?.bytes.join() === other.file?.bytes.join();
