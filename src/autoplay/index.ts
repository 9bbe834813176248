/** The Hamurabi autoplayer. It sees what the game prints, and nothing else. */
export { CYCLES_A_TURN, playGame } from "./game.ts";
export { Autoplayer, UnplayableError } from "./player.ts";
export { looksLikeHamurabi } from "./reading.ts";
export { ENDINGS, type Ending } from "./rules.ts";
export { STRATEGIES, type StrategyName } from "./strategies/index.ts";
export { emptyTally, type Tally, totals } from "./tally.ts";
