/** An `IF` whose condition is true, or false, whatever its variables hold. */
import { type Expression, nodesOf } from "../../syntax/tree.ts";
import { areSame, COMPARE, constantOf, shapeOf } from "../constants.ts";
import { quote, type Rule, reporters } from "../rule.ts";

/** Far more than a line can hold. Trying each value at each comparison takes the square of it. */
const MOST_NODES = 150;

/** Strings are given numbers, so that both kinds compare alike. Only equality then means anything. */
type Valuation = (side: Expression) => number | undefined;

function truthOf(condition: Expression, valueFor: Valuation): boolean | undefined {
  if (condition.kind !== "operation") return undefined;
  const { operator, parts } = condition;
  const [left, right] = parts;
  const compare = COMPARE[operator];
  if (compare && left && right) {
    if (areSame(left, right)) return compare(0);
    if (left.type === "string" && compare(1) !== compare(-1)) return undefined;
    const [a, b] = [valueFor(left), valueFor(right)];
    return a === undefined || b === undefined ? undefined : compare(a - b);
  }
  if (operator !== "AND" && operator !== "OR") return undefined;
  const truths = parts.map((part) => truthOf(part, valueFor));
  const decisive = operator === "OR";
  if (truths.includes(decisive)) return decisive;
  return truths.includes(undefined) ? undefined : !decisive;
}

/** Tries the first thing that is compared with a constant at, just below and just above every constant. */
function fixedTruthOf(condition: Expression): boolean | undefined {
  const nodes = nodesOf(condition);
  if (nodes.length > MOST_NODES || !nodes.some(({ kind }) => kind === "variable")) return undefined;
  const strings = nodes.flatMap((node) => (node.kind === "string" ? node.value : []));
  const known: Valuation = (side) => (side.kind === "string" ? strings.indexOf(side.value) : constantOf(side));
  const sides = nodes.flatMap((node) => (node.kind === "operation" && COMPARE[node.operator] ? node.parts : []));
  const subject = sides.find((side) => known(side) === undefined && shapeOf(side) !== undefined);
  const trials = [0, ...sides.flatMap((side) => known(side) ?? [])].flatMap((value) => {
    const nudge = Math.abs(value) * 1e-10 || 1e-40;
    return [value - nudge, value, value + nudge];
  });
  const [first, ...others] = trials.map((value) =>
    truthOf(condition, (side) => (areSame(side, subject) ? value : known(side))),
  );
  return others.every((truth) => truth === first) ? first : undefined;
}

export const fixedCondition: Rule = function* ({ steps }) {
  for (const { keyword, values, line } of steps) {
    const [condition] = values;
    const truth = keyword === "IF" && condition ? fixedTruthOf(condition) : undefined;
    if (condition && truth !== undefined) {
      yield reporters("logic").warning(line, condition, `${quote(line, condition)} is always ${truth}`);
    }
  }
};
