/** All that reads or writes listings. The worker fetches it after the first prompt, which needs none of it. */
import { Intake } from "./intake.ts";
import type { Operator } from "./operator.ts";
import { Porter } from "./porter.ts";
import { Resetter } from "./resetter.ts";

export const clerksFor = (operator: Operator) => ({
  intake: new Intake(operator),
  porter: new Porter(operator),
  resetter: new Resetter(operator),
});

export type Clerks = ReturnType<typeof clerksFor>;
