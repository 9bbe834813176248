import { CYCLES_A_TURN, playGame } from "../../src/autoplay/index.ts";
import { switchOn } from "../../src/library/index.ts";

/** Whole games of Hamurabi a second, on one thread, after as long again to warm up. */
export function gamesASecond(listing: string, machine: string, seconds: number): number {
  const computer = switchOn({ machine, maxCycles: CYCLES_A_TURN });
  computer.load(listing);
  function countGames(): number {
    const end = performance.now() + 1000 * seconds;
    let games = 0;
    while (performance.now() < end) playGame(computer, "steward", ++games);
    return games;
  }
  countGames();
  return countGames() / seconds;
}
