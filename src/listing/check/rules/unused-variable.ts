/** A variable that is given a value which nothing reads. */
import { nodesOf } from "../../syntax/tree.ts";
import { nearWords } from "../look-alikes.ts";
import type { Use } from "../program.ts";
import { type Rule, replacing, reporters, textAt } from "../rule.ts";

/** `X=RND(-1)`, `X=FRE(0)` and their like are there for what the function does. */
function isForEffect({ step }: Use): boolean {
  const [value] = step.values;
  if (value?.kind === "operation" && value.operator === "RND") return true;
  return step.values
    .flatMap(nodesOf)
    .some((node) => node.kind === "operation" && /^(?:FRE|USR|PEEK)$/.test(node.operator));
}

export const unusedVariable: Rule = function* ({ variables, dialect, doubtfulNames }) {
  const readNames = new Set(
    [...variables.values()].flatMap(({ reads }) => reads.map(({ variable }) => variable.name.text)),
  );
  for (const [identity, { reads, sets, dimensions }] of variables) {
    const first = sets[0] ?? dimensions[0];
    if (!first || reads.length > 0 || dialect.ownVariables.includes(identity)) continue;
    const { step, variable } = first;
    if (doubtfulNames.has(variable.name.text)) continue;
    const meant = nearWords(textAt(step.line, variable.name)).find((word) => readNames.has(word.toUpperCase()));
    // An answer or an item may be taken only to pass it, and a loop may only count.
    const isNeedless = sets.length > 0 && sets.every((use) => use.step.keyword === "LET" && !isForEffect(use));
    if (!meant && !isNeedless) continue;
    const message = `${variable.name.text} is ${sets.length > 0 ? "set" : "dimensioned"} but never used${meant ? `. It looks like ${meant}` : ""}`;
    const fix = meant ? replacing(step.line, variable.name, meant) : undefined;
    yield reporters("unused-variable").warning(step.line, variable.name, message, fix);
  }
};
