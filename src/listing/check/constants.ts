/** Works out what can be known of an expression without running it. */
import { type Expression, nodesOf } from "../syntax/tree.ts";

/** These give another value each time, or may. */
const CHANGING = ["RND", "PEEK", "INKEY$", "USR", "IN", "FRE"];

/** The same text for any two expressions that must be equal. Undefined for one that can change by itself. */
export function shapeOf(expression: Expression): string | undefined {
  const shapes = nodesOf(expression).map((node) => {
    if (node.kind === "variable")
      return /^(?:FN |TI\$?$)/.test(node.identity) ? undefined : node.identity + node.parts.length;
    if (node.kind !== "operation") return JSON.stringify(node.value);
    return CHANGING.includes(node.operator) ? undefined : node.operator + node.parts.length;
  });
  return shapes.includes(undefined) ? undefined : shapes.join(" ");
}

export const COMPARE: Readonly<Record<string, (difference: number) => boolean>> = {
  "=": (difference) => difference === 0,
  "<>": (difference) => difference !== 0,
  "#": (difference) => difference !== 0,
  "<": (difference) => difference < 0,
  ">": (difference) => difference > 0,
  "<=": (difference) => difference <= 0,
  ">=": (difference) => difference >= 0,
};

export function areSame(a: Expression | undefined, b: Expression | undefined): boolean {
  if (!a || !b || a.kind !== b.kind || a.parts.length !== b.parts.length) return false;
  const shape = shapeOf(a);
  return shape !== undefined && shape === shapeOf(b);
}

/** The value of a number that never varies, such as `2*3`, or `L/L`. */
export function constantOf(expression: Expression | undefined): number | undefined {
  if (expression?.kind === "number") return expression.value;
  if (expression?.kind !== "operation") return undefined;
  const { operator, parts } = expression;
  const [left, right] = parts;
  if ((operator === "/" || operator === "-") && areSame(left, right)) return operator === "/" ? 1 : 0;
  if (!"+-*".includes(operator)) return undefined;
  const [a, b] = right ? [constantOf(left), constantOf(right)] : [0, constantOf(left)];
  if (a === undefined || b === undefined) return undefined;
  return operator === "*" ? a * b : operator === "+" ? a + b : a - b;
}
