/** A `NEXT` that no `FOR` comes before, and a `FOR` that counts away from its limit. */
import { constantOf } from "../constants.ts";
import { cutOffSteps, reachable, reachedFrom } from "../flow.ts";
import { nearWords } from "../look-alikes.ts";
import type { Program, Step } from "../program.ts";
import { type Rule, replacing, reporters, textAt } from "../rule.ts";

/** Each counter costs a search of the program. */
const MOST_SEARCHED = 50;

/** By the counter's identity, and all of them under "". */
function loopsOf({ steps }: Program): Map<string, Step[]> {
  const loops = new Map<string, Step[]>();
  for (const step of steps.filter(({ keyword }) => keyword === "FOR")) {
    for (const identity of ["", ...step.targets.map((counter) => counter.identity)]) {
      const known = loops.get(identity) ?? [];
      loops.set(identity, known);
      known.push(step);
    }
  }
  return loops;
}

export const nextWithoutFor: Rule = function* (program) {
  const { error, warning } = reporters("next-without-for");
  const loops = loopsOf(program);
  const insides = new Map(
    [...loops].slice(0, MOST_SEARCHED).map(([identity, starts]) => [
      identity,
      reachedFrom(
        program,
        starts.map(({ index }) => index),
      ),
    ]),
  );
  for (const step of program.steps) {
    if (step.keyword !== "NEXT" || step.fault || cutOffSteps(program).has(step)) continue;
    for (const counter of step.targets.length > 0 ? step.targets : [undefined]) {
      const name = counter ? textAt(step.line, counter) : "";
      const [next, loop] = [`NEXT ${name}`.trim(), `FOR ${name}`.trim()];
      if (counter ? program.doubtfulNames.has(counter.name.text) : program.doubtfulNames.size > 0) continue;
      const identity = counter?.identity ?? "";
      if (!loops.has(identity)) {
        const meant = nearWords(name).find((each) => loops.has(each));
        yield error(
          step.line,
          counter ?? step,
          `${next} has no ${loop}`,
          counter && meant ? replacing(step.line, counter, meant) : undefined,
        );
      } else if (reachable(program).has(step.index) && insides.get(identity)?.has(step.index) === false) {
        yield warning(step.line, counter ?? step, `the run comes to ${next} without passing a ${loop}`);
      }
    }
  }
};

export const backwardLoop: Rule = function* ({ steps }) {
  for (const { keyword, values, line, fault, to } of steps) {
    if (keyword !== "FOR" || fault || values.length > 2) continue;
    const [start, limit] = values.map(constantOf);
    if (start === undefined || limit === undefined || start <= limit) continue;
    const span = { from: values[0]?.from ?? to, to };
    const message = `the loop counts up, so it cannot get from ${start} to ${limit}`;
    yield reporters("logic").warning(line, span, message, replacing(line, { from: to, to }, " STEP -1"));
  }
};
