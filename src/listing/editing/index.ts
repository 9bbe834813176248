/** What an editor needs to keep its rows and a machine's program the same. */
import { familyOf } from "../families.ts";
import { plainSpeller, type Speller } from "./spelling.ts";

export { byNumber, type Changes, changesBetween, numberOf } from "./rows.ts";
export type { Spelling, Stored } from "./spelling.ts";

export const spellingFor: Speller = (target, ...program) =>
  (familyOf(target.name).speller ?? plainSpeller)(target, ...program);
