/** When a program that polls the keyboard finds a key, if there is no clock for a typist to go by. */
import { NOTHING_HELD } from "../devices/keyboard.ts";
import type { Session } from "./session.ts";

/** Polls come in rounds, so that a loop which empties the keyboard ends, and one which awaits a key gets it. */
const POLLS_IN_A_ROUND = 16;
const POLL_WITH_A_KEY = 9;

/** Whether the poll that follows `earlierPolls` others is to find a key. A new round lets go of the last one. */
export function offersKey(session: Session, earlierPolls: number): boolean {
  if (session.machine.pollsAreWaits) return true;
  const poll = (earlierPolls % POLLS_IN_A_ROUND) + 1;
  if (poll === 1) session.held = NOTHING_HELD;
  return poll === POLL_WITH_A_KEY;
}

/** Presses a key so that the poll which is under way sees it. */
export function pressForPoll(session: Session, key: string): void {
  const { characters, pollsHeldKey } = session.machine;
  if (pollsHeldKey) session.held = { ...NOTHING_HELD, key: characters.keyFor(key) ?? 0 };
  else session.type(key);
}
