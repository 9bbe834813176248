/** "Watch the computer play": the autoplayer at the keyboard, game after game, at a pace that can be followed. */
import { Autoplayer, emptyTally, totals, UnplayableError } from "../../autoplay/index.ts";
import type { RemoteMachine } from "../../worker/index.ts";
import type { Updates } from "../updates.ts";

/** Reading takes a moment, and then longer for each character. */
const PACE_MS = { glance: 500, character: 9, longestRead: 3500, key: 130, verdict: 3000 };

export type Score = ReturnType<typeof totals>;

interface Show {
  readonly machine: RemoteMachine;
  readonly updates: Updates;
  readonly stop: AbortSignal;
  scored(score: Score): void;
}

/** Plays the program in memory until it is stopped. If that is no Hamurabi, it gives the reason. */
export async function playOn(show: Show): Promise<string | undefined> {
  const tally = emptyTally();
  try {
    for (;;) {
      show.scored(totals(tally));
      tally[await playGame(show)]++;
      show.scored(totals(tally));
      await pause(PACE_MS.verdict, show.stop);
    }
  } catch (error) {
    if (show.stop.aborted) return undefined;
    if (error instanceof UnplayableError) return error.message;
    throw error;
  }
}

async function playGame({ machine, updates, stop }: Show) {
  const player = new Autoplayer();
  await machine.run();
  for (;;) {
    const { printed, phase } = await updates.untilSettled(stop);
    await pause(Math.min(PACE_MS.glance + PACE_MS.character * printed.length, PACE_MS.longestRead), stop);
    if (phase === "prompt") return player.ending(printed);
    for (const key of player.answer(printed)) {
      await machine.type(key);
      await pause(PACE_MS.key, stop);
    }
    await machine.type("\n");
  }
}

async function pause(ms: number, stop: AbortSignal): Promise<void> {
  await new Promise((done) => setTimeout(done, ms));
  stop.throwIfAborted();
}
