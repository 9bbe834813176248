/** What the lexer and the parser make of one line. */

/** Offsets into a line's text, from 0. `to` is past the end. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export type TokenKind = "lineNumber" | "keyword" | "name" | "number" | "string" | "remark" | "data" | "symbol" | "end";

export interface Token extends Span {
  readonly kind: TokenKind;
  /** In capitals. Code has no spaces, and a keyword has its usual spelling: `?` is `PRINT`. */
  readonly text: string;
}

export type ValueType = "number" | "string";

interface Node extends Span {
  readonly type: ValueType;
  /** Operands, arguments or subscripts. */
  readonly parts: readonly Expression[];
}

export interface Variable extends Node {
  readonly kind: "variable";
  readonly name: Token;
  /** The same for all the names that the machine takes for one, such as `SP$(`. A function's starts with `FN `. */
  readonly identity: string;
}

export type Expression =
  | Variable
  | (Node & { readonly kind: "number"; readonly value: number })
  | (Node & { readonly kind: "string"; readonly value: string })
  | (Node & { readonly kind: "operation"; readonly operator: string });

export interface Jump extends Span {
  /** Undefined if it is computed. */
  readonly line: number | undefined;
}

export interface DataItem extends Span {
  /** What `READ` can take it for. A number can also be read as a string, where items need no quotes. */
  readonly type: ValueType | "faulty";
}

export interface Fault extends Span {
  readonly kind: "syntax" | "type";
  /** A clause in plain words, such as "a closing bracket is missing". */
  readonly message: string;
}

/** `IF` and its condition are one statement, and what follows `THEN` is the next. */
export interface Statement {
  /** `LET` for any assignment, and empty for an empty statement or an unknown one. */
  keyword: string;
  from: number;
  to: number;
  /** Whether an `IF` decides if it runs. */
  isConditional: boolean;
  /** What it works out, in order. */
  readonly values: Expression[];
  /** What it sets, dimensions, defines or steps. */
  readonly targets: Variable[];
  /** Those of a `DEF`. */
  readonly parameters: Variable[];
  /** The lines that it names. */
  readonly jumps: Jump[];
  readonly data: DataItem[];
  /** Text that the machine passes over, as after the number of a `GOTO`. */
  ignored?: Span;
  /** Why it cannot run. The lists then hold what came before the fault. */
  fault?: Fault;
}

export interface ParsedLine {
  readonly text: string;
  /** Undefined if the text starts with none. */
  readonly number: number | undefined;
  /** In order. Only spaces lie between them. */
  readonly tokens: readonly Token[];
  readonly statements: readonly Statement[];
  /** The first of each statement that has one. */
  readonly faults: readonly Fault[];
}

/** An expression and all that it is made of. */
export function nodesOf(expression: Expression): Expression[] {
  const nodes = [expression];
  for (const node of nodes) nodes.push(...node.parts);
  return nodes;
}

export const typeOfName = (name: string): ValueType => (name.endsWith("$") ? "string" : "number");
