/** Runs a program from start to end with nobody at the keyboard: the answers come as lines of text. */
import { NOTHING_HELD } from "../devices/keyboard.ts";
import type { Binary, ListingLine } from "../listing/index.ts";
import type { Pause, Refusal, Session } from "./session.ts";

/** How much is run before the output is handed over, which bounds the memory that it takes. */
const SLICE_CYCLES = 1_000_000;

/** Polls come in rounds, so that a loop which empties the keyboard ends, and one which awaits a key gets it. */
const POLLS_IN_A_ROUND = 16;
const POLL_WITH_A_KEY = 9;

/** How a run ended. `input` is for want of an answer, and `cycles` at the limit. */
export type End = "ready" | "error" | "break" | "input" | "cycles";

export interface Player {
  /** Is given the transcript piece by piece, and all of it so far before each call of `answer`. */
  read(text: string): void;
  /** The next line to type, without its line end, or undefined if there are no more. */
  answer(): string | undefined;
}

/** Types a listing or loads a binary, types `RUN`, and drops the echo. Gives the lines that the machine refused. */
export function startProgram(session: Session, program: readonly ListingLine[] | Binary): Refusal[] {
  if ("address" in program) session.loadProgram(program);
  else session.load(program);
  while (session.runUntilWaiting(SLICE_CYCLES) === "budget") session.takeOutput();
  session.type("RUN\n");
  session.run();
  session.takeOutput();
  return session.takeRefusals();
}

/** The end of the run, if this pause is one whoever is at the keyboard. */
export function endAt(pause: Pause, session: Session, maxCycles: number): End | undefined {
  if (pause === "jammed") return "error";
  if (pause !== "ended") return session.commandCycles >= maxCycles ? "cycles" : undefined;
  const reason = session.ending?.reason;
  if (reason === "broken") return "break";
  return reason === "error" ? "error" : "ready";
}

/** Runs a started program to its end. `INPUT` takes a whole answer, and a poll its first character. */
export function play(session: Session, player: Player, maxCycles = Number.POSITIVE_INFINITY): End {
  let polls = 0;
  for (;;) {
    const pause = session.run(Math.min(SLICE_CYCLES, maxCycles - session.commandCycles));
    const printed = session.takeTranscript();
    if (printed !== "") player.read(printed);
    const end = endAt(pause, session, maxCycles);
    if (end) return end;

    const poll = pause === "polled" ? (polls++ % POLLS_IN_A_ROUND) + 1 : undefined;
    if (poll === 1) session.held = NOTHING_HELD;
    if (poll !== POLL_WITH_A_KEY && pause !== "waiting") continue;

    const answer = player.answer();
    if (answer === undefined) return "input";
    const [firstKey = "\n"] = answer;
    const { characters, pollsHeldKey } = session.machine;
    if (poll && pollsHeldKey) session.held = { ...NOTHING_HELD, key: characters.keyFor(firstKey) ?? 0 };
    else session.type(poll || session.phase === "key" ? firstKey : `${answer}\n`);
  }
}
