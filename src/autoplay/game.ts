import type { Computer } from "../library/index.ts";
import { Autoplayer, unplayable } from "./player.ts";
import type { Ending } from "./rules.ts";
import type { StrategyName } from "./strategies/index.ts";

/** For `switchOn`. A year takes a small part of this, so a runaway is soon found out. */
export const CYCLES_A_TURN = 20e6;

const MISHAPS = { key: "waits for one key", error: "stops with an error", cycles: "runs on and on" };

/** Plays one whole game of the Hamurabi that is loaded. Throws an `UnplayableError` if it is something else. */
export function playGame(computer: Pick<Computer, "run" | "answer">, strategy: StrategyName, seed: number): Ending {
  const player = new Autoplayer(strategy);
  let turn = computer.run({ seed });
  while (turn.status === "input") turn = computer.answer(player.answer(turn.printed));
  if (turn.status !== "ready") throw unplayable(MISHAPS[turn.status], turn.printed);
  return player.ending(turn.printed);
}
