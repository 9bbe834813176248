/** Runs a program from start to end with nobody at the keyboard: the answers come as lines of text. */
import type { Binary, ListingLine, Note } from "../listing/index.ts";
import { offersKey, pressForPoll } from "./polls.ts";
import type { Pause, Refusal, Session } from "./session.ts";

/** How much is run before the output is handed over, which bounds the memory that it takes. */
const SLICE_CYCLES = 1_000_000;

/** How a run ended. `input` is for want of an answer, and `cycles` at the limit. */
export type End = "ready" | "error" | "break" | "input" | "cycles";

export interface Player {
  /** Is given the transcript piece by piece, and all of it so far before each call of `answer`. */
  read(text: string): void;
  /** The next line to type, without its line end, or undefined if there are no more. */
  answer(): string | undefined;
}

/** The line that a listing ends in, if that starts it: the run line of a hex dump. */
export function starterOf(lines: readonly ListingLine[]): string | undefined {
  const last = lines.at(-1);
  return last?.isCommand ? last.text : undefined;
}

/** Types a listing or loads a binary. Gives the command that starts it. */
export function enterProgram(session: Session, program: readonly ListingLine[] | Binary): string {
  const starter = "address" in program ? undefined : starterOf(program);
  if ("address" in program) session.loadProgram(program);
  else session.load(starter ? program.slice(0, -1) : program);
  while (session.runUntilWaiting(SLICE_CYCLES) === "budget") session.takeOutput();
  return starter ?? "RUN";
}

/** Types a command, and drops its echo and all before it. */
export function startCommand(session: Session, command: string): void {
  session.type(`${command}\n`);
  session.run();
  session.takeOutput();
}

/** Enters a program and starts it. Gives the lines that the machine refused. */
export function startProgram(session: Session, program: readonly ListingLine[] | Binary): Refusal[] {
  startCommand(session, enterProgram(session, program));
  return session.takeRefusals();
}

export const refusalNote = ({ fileLine, message }: Refusal): Note => ({
  fileLine,
  message: `left out, as the machine refused it: ${message}`,
});

/** As `session.run`, for a reader of the transcript, who has no need to stop at a full screen. */
export function runPastFullScreen(session: Session, budget: number): Pause {
  const pause = session.run(budget);
  const { keysWhenFull } = session.machine;
  if (pause !== "waiting" || session.phase !== "full" || keysWhenFull === undefined) return pause;
  session.type(keysWhenFull);
  return "budget";
}

/** The end of the run, if this pause is one whoever is at the keyboard. */
export function endAt(pause: Pause, session: Session, maxCycles: number): End | undefined {
  if (pause === "jammed") return "error";
  if (pause !== "ended") return session.commandCycles >= maxCycles ? "cycles" : undefined;
  const reason = session.ending?.reason;
  if (reason === "broken") return "break";
  return reason === "error" ? "error" : "ready";
}

/** Is given each poll and each wait, and presses the keys for it. False if it needs an answer and there is none. */
type Typist = (pause: "polled" | "waiting") => boolean;

/** `INPUT` takes a whole answer, and one poll in each round its first character. */
function typistByRounds(session: Session, player: Player): Typist {
  let polls = 0;
  return (pause) => {
    if (pause === "polled" && !offersKey(session, polls++)) return true;

    const answer = player.answer();
    if (answer === undefined) return false;
    const [firstKey = "\n"] = answer;
    if (pause === "polled") pressForPoll(session, firstKey);
    else session.type(session.phase === "key" ? firstKey : `${answer}\n`);
    return true;
  };
}

/** Each poll takes the next key of an answer, Return last, and `INPUT` all that is left of it. */
function typistByKeys(session: Session, player: Player): Typist {
  let keys = "";
  return (pause) => {
    if (keys === "") {
      const answer = player.answer();
      if (answer === undefined) return false;
      keys = `${answer}\n`;
    }
    const count = pause === "polled" ? 1 : keys.length;
    session.type(keys.slice(0, count));
    keys = keys.slice(count);
    return true;
  };
}

/** Runs a started program to its end. */
export function play(session: Session, player: Player, maxCycles = Number.POSITIVE_INFINITY): End {
  session.board.keyboard.isScripted = true;
  const typist = (session.machine.pollsAreWaits ? typistByKeys : typistByRounds)(session, player);
  for (;;) {
    const pause = runPastFullScreen(session, Math.min(SLICE_CYCLES, maxCycles - session.commandCycles));
    const printed = session.takeTranscript();
    if (printed !== "") player.read(printed);
    const end = endAt(pause, session, maxCycles);
    if (end) return end;
    if ((pause === "polled" || pause === "waiting") && !typist(pause)) return "input";
  }
}
