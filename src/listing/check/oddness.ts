/** How much in a repaired line is out of keeping with its program, or with the way that people write. */
import { isClosed } from "../syntax/lexer.ts";
import type { Expression, ParsedLine, Token } from "../syntax/tree.ts";
import { COMPARE } from "./constants.ts";
import { expressionsOf, type Line, type Program } from "./program.ts";

const operatorOf = (node: Expression | undefined): string => (node?.kind === "operation" ? node.operator : "");

const isLogical = (node: Expression): boolean =>
  operatorOf(node) in COMPARE || /^(?:AND|OR|NOT)$/.test(operatorOf(node));

function isOddNode(node: Expression, original: Line, { variables }: Program): boolean {
  const [first] = node.parts;
  if (operatorOf(node) === "RND") return first !== undefined && first.parts.length > 0;
  if (operatorOf(node) === "INT" && operatorOf(first) === "RND") return true;
  if (!isLogical(node) && node.parts.some(isLogical)) return true;
  if (node.kind !== "variable") return false;
  const { reads = [], sets = [] } = variables.get(node.identity) ?? {};
  const elsewhere = sets.find(({ step }) => step.line !== original) ?? reads.find(({ step }) => step.line !== original);
  return elsewhere?.variable.parts.length !== node.parts.length;
}

/** A string that is open or has code in it, or brackets around a single name or number. */
function isOddToken(token: Token, index: number, tokens: readonly Token[]): boolean {
  if (token.kind === "string") return !isClosed(token) || /;(?! )|: *(?:GOTO|GOSUB|PRINT)/.test(token.text);
  return token.text === "(" && tokens[index - 1]?.kind === "symbol" && tokens[index + 2]?.text === ")";
}

export function oddness({ statements, tokens }: ParsedLine, original: Line, program: Program): number {
  const nodes = statements.flatMap((statement) => [...statement.targets, ...expressionsOf(statement)]);
  const jumps = statements.flatMap((statement) => statement.jumps);
  return (
    nodes.filter((node) => isOddNode(node, original, program)).length +
    tokens.filter(isOddToken).length +
    jumps.filter(({ line }) => line !== undefined && !program.lines.has(line)).length
  );
}
