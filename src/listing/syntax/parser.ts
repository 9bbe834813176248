/** A cursor over a line's tokens, with the steps that every dialect's grammar is written in. */
import type { Grammar } from "./dialect.ts";
import type { Expression, Fault, Span, Statement, Token, ValueType, Variable } from "./tree.ts";
import { typeOfName } from "./tree.ts";

/** Far beyond any machine, and far short of the host's stack. */
const DEEPEST = 300;

const SIGN_NAMES: Readonly<Record<string, string>> = {
  "(": "an opening bracket",
  ")": "a closing bracket",
  ",": "a comma",
  ";": "a semicolon",
  ":": "a colon",
  "=": "an equals sign",
};

const TYPE_NAMES = { number: "a number", string: "a string" } as const;

/** Thrown to abandon a statement. It is no `Error`, as a stack trace would cost more than the parse. */
export class Abandoned {
  constructor(readonly fault: Fault) {}
}

export function inWords({ kind, text }: Token): string {
  if (kind === "string") return "a string";
  return SIGN_NAMES[text] ?? (text.length > 20 ? `${text.slice(0, 20)}...` : text);
}

export function emptyStatement(from: number, isConditional: boolean): Statement {
  return { keyword: "", from, to: from, isConditional, values: [], targets: [], parameters: [], jumps: [], data: [] };
}

export class Parser {
  /** Where the forms note what they read. */
  statement = emptyStatement(0, false);
  private index = 0;
  private depth = 0;
  private readonly end: Token;

  constructor(
    private readonly tokens: readonly Token[],
    readonly grammar: Grammar,
  ) {
    const to = tokens.at(-1)?.to ?? 0;
    this.end = { kind: "end", text: "", from: to, to };
  }

  get token(): Token {
    return this.peek(0);
  }

  get previous(): Token {
    return this.peek(-1);
  }

  get atStatementEnd(): boolean {
    return this.token.kind === "end" || this.sees(":", "ELSE");
  }

  peek(ahead: number): Token {
    return this.tokens[this.index + ahead] ?? this.end;
  }

  take(): Token {
    const { token } = this;
    if (token !== this.end) this.index++;
    return token;
  }

  /** Whether one of these keywords or signs is next. */
  sees(...texts: readonly string[]): boolean {
    const { kind, text } = this.token;
    return (kind === "keyword" || kind === "symbol") && texts.includes(text);
  }

  accept(...texts: readonly string[]): boolean {
    const isThere = this.sees(...texts);
    if (isThere) this.index++;
    return isThere;
  }

  expect(text: string): void {
    if (!this.accept(text)) this.lacks(SIGN_NAMES[text] ?? text);
  }

  fail(message: string, { from, to }: Span = this.token, kind: Fault["kind"] = "syntax"): never {
    this.depth = 0;
    throw new Abandoned({ kind, message, from, to });
  }

  lacks(wanted: string): never {
    if (this.token.kind === "end") this.fail(`${wanted} is missing at the end of the line`);
    this.fail(`${inWords(this.token)} stands where ${wanted} should be`);
  }

  require(expression: Expression, type: ValueType | undefined): Expression {
    if (type === undefined || expression.type === type) return expression;
    this.fail(`this is ${TYPE_NAMES[expression.type]}, where ${TYPE_NAMES[type]} is needed`, expression, "type");
  }

  /** From `start` up to the last token taken. */
  spanFrom({ from }: Span): Span {
    return { from, to: this.previous.to };
  }

  /** Reads one or more of something, with commas between. */
  list<T>(read: () => T): T[] {
    const items = [read()];
    while (this.accept(",")) items.push(read());
    return items;
  }

  bracketed<T>(read: () => T): T {
    this.expect("(");
    const inside = read();
    this.expect(")");
    return inside;
  }

  /** Reads an expression, and notes it as one that the statement works out. */
  value(type?: ValueType): Expression {
    return this.note(this.expression(type));
  }

  note(expression: Expression): Expression {
    this.statement.values.push(expression);
    return expression;
  }

  /** Notes a variable as one that the statement sets. */
  target(variable: Variable): Variable {
    const { identity, name } = variable;
    if (this.grammar.readOnly?.includes(identity)) {
      this.fail(`${name.text} cannot be set, as the machine keeps ${identity} for itself`, name);
    }
    this.statement.targets.push(variable);
    return variable;
  }

  name(): Token {
    return this.token.kind === "name" ? this.take() : this.lacks("a variable's name");
  }

  variable(name: Token, identity: string, parts: readonly Expression[] = []): Variable {
    return { kind: "variable", name, identity, parts, type: typeOfName(name.text), ...this.spanFrom(name) };
  }

  operation(operator: string, start: Span, type: ValueType, parts: readonly Expression[]): Expression {
    return { kind: "operation", operator, type, parts, ...this.spanFrom(start) };
  }

  expression(type?: ValueType): Expression {
    return this.require(this.boundFrom(0), type);
  }

  /** One operand, with any signs before it. */
  tightExpression(type?: ValueType): Expression {
    return this.require(this.boundFrom(this.grammar.levels.length), type);
  }

  /** An expression whose operators are all of this level or a tighter one. */
  private boundFrom(loosest: number): Expression {
    if (++this.depth > DEEPEST) this.fail("the expression is nested too deeply");
    let left = this.prefixed();
    for (let level = this.levelOf("infix"); level >= loosest; level = this.levelOf("infix")) {
      const operator = this.take().text;
      const right = this.boundFrom(level + 1);
      left = this.operation(operator, left, this.typeOf(operator, left, right), [left, right]);
    }
    this.depth--;
    return left;
  }

  private prefixed(): Expression {
    const level = this.levelOf("prefix");
    if (level < 0) return this.grammar.operand(this);
    const sign = this.take();
    if (sign.text === "+") return { ...this.tightExpression(), from: sign.from };
    return this.operation(sign.text, sign, "number", [this.require(this.boundFrom(level + 1), "number")]);
  }

  private levelOf(role: "infix" | "prefix"): number {
    const { kind, text } = this.token;
    if (kind !== "keyword" && kind !== "symbol") return -1;
    return this.grammar.levels.findIndex((level) => level[role]?.includes(text));
  }

  private typeOf(operator: string, left: Expression, right: Expression): ValueType {
    if (left.type === "number" && right.type === "number") return "number";
    const type = this.grammar.stringOperation(operator, left.type, right.type);
    if (type) return type;
    const sides = left.type === right.type ? "two strings" : `${TYPE_NAMES[left.type]} and ${TYPE_NAMES[right.type]}`;
    this.fail(`${operator} cannot stand between ${sides}`, this.spanFrom(left), "type");
  }
}
