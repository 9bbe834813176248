/** `READ`s that are sure to take more items than `DATA` holds. */
import { constantOf } from "../constants.ts";
import { goesTo, reachable } from "../flow.ts";
import type { Program, Step } from "../program.ts";
import { plural, type Rule, reporters } from "../rule.ts";

export const itemCount = ({ steps }: Program): number => steps.reduce((sum, { data }) => sum + data.length, 0);

/** How often a loop's body is sure to run. */
function roundsOf({ values }: Step): number {
  const [start, limit, step = values.length > 2 ? Number.NaN : 1] = values.map(constantOf);
  const rounds = Math.floor(((limit ?? Number.NaN) - (start ?? Number.NaN)) / step + 1e-9) + 1;
  return Number.isFinite(rounds) ? Math.max(rounds, 1) : 1;
}

interface Tally {
  readonly loop?: Step;
  count: number;
  last?: Step;
}

/** Counts along each stretch of the program that has no way out. Gives the `READ` at which one takes too many. */
function firstExcess(program: Program, items: number): Required<Omit<Tally, "loop">> | undefined {
  let open: Tally[] = [{ count: 0 }];
  for (const step of program.steps) {
    const { keyword, targets, isConditional } = step;
    const inner = open.at(-1) ?? { count: 0 };
    const mayLeave =
      goesTo(step).length > 0 || ["END", "STOP", "RETURN", "RESTORE", "RUN", "CLEAR", "CLR"].includes(keyword);
    const steers = open.some(
      ({ loop }) => loop && targets.some(({ identity }) => identity === loop.targets[0]?.identity),
    );
    if (mayLeave || !reachable(program).has(step.index) || (steers && keyword !== "NEXT") || open.length > 20) {
      open = [{ count: 0 }];
    } else if (isConditional) {
      if (keyword === "FOR" || keyword === "NEXT") open = [{ count: 0 }];
    } else if (keyword === "FOR") {
      open.push({ loop: step, count: 0 });
    } else if (keyword === "READ") {
      Object.assign(inner, { count: inner.count + targets.length, last: step });
    } else if (keyword === "NEXT") {
      for (let closed = 0; closed < Math.max(targets.length, 1); closed++) open = closeLoop(open);
    }
    const { count, last } = open[0] ?? inner;
    if (last && count > items) return { count, last };
  }
  return undefined;
}

function closeLoop(open: Tally[]): Tally[] {
  const [outer, inner] = open.slice(-2);
  if (!outer || !inner?.loop) return [{ count: 0 }];
  const count = outer.count + inner.count * roundsOf(inner.loop);
  return [...open.slice(0, -2), { ...outer, count, last: inner.last ?? outer.last }];
}

export const tooLittleData: Rule = function* (program) {
  const { error, warning } = reporters("too-little-data");
  const items = itemCount(program);
  const read = program.steps.find(({ keyword }) => keyword === "READ");
  if (read && items === 0) {
    yield error(read.line, read, "READ has no DATA to take");
    return;
  }
  const excess = read && firstExcess(program, items);
  if (!excess) return;
  yield warning(
    excess.last.line,
    excess.last,
    `READ takes ${excess.count} items by here, but DATA holds only ${plural(items, "item")}`,
  );
};
