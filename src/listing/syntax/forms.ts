/** Pieces of grammar that the dialects have in common. */
import type { Form, Level } from "./dialect.ts";
import type { Parser } from "./parser.ts";
import type { Expression, Variable } from "./tree.ts";

export const COMPARISONS = ["=", "<>", "<", ">", "<=", ">="];

/** Gives the same entry to each of several keywords. */
export function each<T>(keywords: string, entry: T): Record<string, T> {
  return Object.fromEntries(keywords.split(" ").map((keyword) => [keyword, entry]));
}

/** Reads values as a signature such as "string, number, number?" lists them. A type is `number`, `string` or `any`. */
export function argumentsOf(parser: Parser, signature: string): Expression[] {
  const values: Expression[] = [];
  for (const wanted of signature.split(", ")) {
    const isFirst = values.length === 0;
    if (wanted.endsWith("?") && (isFirst ? parser.atStatementEnd : !parser.sees(","))) break;
    if (!isFirst) parser.expect(",");
    values.push(parser.expression((["number", "string"] as const).find((type) => wanted.startsWith(type))));
  }
  return values;
}

export const takes =
  (signature: string): Form =>
  (parser) => {
    parser.statement.values.push(...argumentsOf(parser, signature));
  };

export const nothing: Form = () => {};

export const remark: Form = (parser) => {
  parser.take();
};

export const assignment =
  (variable: (parser: Parser) => Variable): Form =>
  (parser) => {
    const target = variable(parser);
    parser.expect("=");
    parser.value(parser.target(target).type);
  };

/** Its values are the start, the limit and any step. */
export const loop =
  (counter: (parser: Parser) => Variable): Form =>
  (parser) => {
    assignment(counter)(parser);
    parser.expect("TO");
    parser.value("number");
    if (parser.accept("STEP")) parser.value("number");
  };

/** For the dialects whose jumps take any expression. */
export const computedJump: Form = (parser) => {
  const target = parser.value("number");
  const line = target.kind === "number" ? Math.round(target.value) : undefined;
  parser.statement.jumps.push({ from: target.from, to: target.to, line });
};

/** A number, a string or an expression in brackets. Fails if none is next. */
export function literalOrGroup(parser: Parser): Expression {
  const { kind, text, from, to } = parser.token;
  if (parser.sees("(")) return { ...parser.bracketed(() => parser.expression()), ...parser.spanFrom({ from, to }) };
  if (kind !== "number" && kind !== "string") parser.lacks("a value");
  parser.take();
  if (kind === "string") return { kind, type: kind, value: text.replace(/^"|"$/g, ""), parts: [], from, to };
  return { kind, type: kind, value: Number.parseFloat(text) || 0, parts: [], from, to };
}

/** The order in which operators bind, for all but Integer BASIC. */
export const usualLevels = (comparisons: readonly string[], power: string): Level[] => [
  { infix: ["OR"] },
  { infix: ["AND"] },
  { prefix: ["NOT"] },
  { infix: comparisons },
  { infix: ["+", "-"] },
  { infix: ["*", "/"] },
  { prefix: ["+", "-"] },
  { infix: [power] },
];
