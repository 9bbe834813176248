import { ENDINGS, type Ending } from "./rules.ts";

/** How many games came to each ending. */
export type Tally = Record<Ending, number>;

export const emptyTally = (): Tally => ({ impeached: 0, hated: 0, fair: 0, best: 0 });

export function totals(tally: Tally): { games: number; won: number; best: number } {
  const games = ENDINGS.reduce((sum, ending) => sum + tally[ending], 0);
  return { games, won: games - tally.impeached, best: tally.best };
}
