import type { City, Rules } from "../rules.ts";
import { article } from "./article.ts";
import { steward } from "./steward.ts";

/** How many people are to go without food this year. It is the game's one real choice: see `ordersFor`. */
export type Strategy = (city: City, rules: Rules) => number;

export const STRATEGIES = { steward, article } as const satisfies Record<string, Strategy>;
export type StrategyName = keyof typeof STRATEGIES;
