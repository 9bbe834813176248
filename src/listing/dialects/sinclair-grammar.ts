/** The statements and expressions that the ZX81 and the Spectrum share. */
import type { Form, Grammar } from "../syntax/dialect.ts";
import * as forms from "../syntax/forms.ts";
import { isClosed } from "../syntax/lexer.ts";
import type { Parser } from "../syntax/parser.ts";
import { type Expression, type Token, typeOfName, type Variable } from "../syntax/tree.ts";

const { each, nothing, takes } = forms;

/** Each function's signature. Only those of two arguments need brackets. */
const FUNCTIONS: Readonly<Record<string, string>> = {
  ...each("RND PI INKEY$", ""),
  ...each("ABS SGN INT SQR LN EXP SIN COS TAN ASN ACS ATN PEEK CHR$ STR$ IN BIN", "number"),
  ...each("LEN CODE VAL VAL$", "string"),
  ...each("ATTR SCREEN$ POINT", "number, number"),
  USR: "any",
};

export function letter(parser: Parser, what: string): Token {
  const name = parser.name();
  if (!/^.\$?$/.test(name.text)) parser.fail(`the name of ${what} can have only one letter`, name);
  return name;
}

/** One position, or a range with either end left out. */
function slice(parser: Parser): Expression[] {
  const start = parser.sees("TO", ")") ? [] : [parser.expression("number")];
  return parser.accept("TO") && !parser.sees(")") ? [...start, parser.expression("number")] : start;
}

/** A string and an array of strings share a name, so brackets make another variable only of a number. */
export function variable(parser: Parser): Variable {
  const isString = parser.token.text.endsWith("$");
  const isArray = !isString && parser.peek(1).text === "(";
  const name = isString || isArray ? letter(parser, isString ? "a string" : "an array") : parser.name();
  if (isArray) {
    const subscripts = parser.bracketed(() => parser.list(() => parser.expression("number")));
    return parser.variable(name, `${name.text}(`, subscripts);
  }
  const positions: Expression[] = [];
  while (isString && parser.sees("("))
    positions.push(...parser.bracketed(() => parser.list(() => slice(parser))).flat());
  return parser.variable(name, name.text, positions);
}

function counter(parser: Parser): Variable {
  const name = letter(parser, "a loop's counter");
  const found = parser.variable(name, name.text);
  parser.require(found, "number");
  return found;
}

function call(parser: Parser, signature: string): Expression {
  const name = parser.take();
  const type = (["number", "string"] as const).find((each) => each === signature);
  const hasNone = signature === "" || (name.text === "BIN" && parser.token.kind !== "number");
  const values = signature.includes(",")
    ? parser.bracketed(() => forms.argumentsOf(parser, signature))
    : hasNone
      ? []
      : [parser.tightExpression(type)];
  return parser.operation(name.text, name, typeOfName(name.text), values);
}

function unsliced(parser: Parser): Expression {
  const { token } = parser;
  if (token.kind === "name") return variable(parser);
  if (parser.accept("FN")) {
    const name = letter(parser, "a function");
    const values = parser.bracketed(() => (parser.sees(")") ? [] : parser.list(() => parser.expression())));
    return { ...parser.variable(name, `FN ${name.text}`, values), from: token.from };
  }
  if (token.kind === "string" && !isClosed(token)) parser.fail("the string has no closing quote");
  const signature = token.kind === "keyword" ? FUNCTIONS[token.text] : undefined;
  return signature === undefined ? forms.literalOrGroup(parser) : call(parser, signature);
}

function operand(parser: Parser): Expression {
  let value = unsliced(parser);
  while (value.type === "string" && parser.sees("(")) {
    value = parser.operation("TO", value, "string", [value, ...parser.bracketed(() => slice(parser))]);
  }
  return value;
}

/** Reads `AT` or `TAB` with its numbers, if one is next. */
export function position(parser: Parser): boolean {
  const { token } = parser;
  if (!parser.accept("AT", "TAB")) return false;
  const values = forms.argumentsOf(parser, token.text === "AT" ? "number, number" : "number");
  parser.note(parser.operation(token.text, token, "string", values));
  return true;
}

/** Unlike Microsoft's, these items need a separator between them. */
export const items =
  (separators: readonly string[], item: Form): Form =>
  (parser) => {
    do {
      if (!parser.atStatementEnd && !parser.sees(")", ...separators)) item(parser);
    } while (parser.accept(...separators));
  };

export const optionalJump: Form = (parser) => {
  if (!parser.atStatementEnd) forms.computedJump(parser);
};

const STATEMENTS: Readonly<Record<string, Form>> = {
  ...each("STOP CLS RETURN NEW CONT COPY", nothing),
  ...each("GOTO GOSUB", forms.computedJump),
  ...each("RUN LIST LLIST EDIT", optionalJump),
  REM: forms.remark,
  LET: forms.assignment(variable),
  FOR: forms.loop(counter),
  RAND: takes("number?"),
  PAUSE: takes("number"),
  POKE: takes("number, number"),
  NEXT(parser) {
    parser.target(counter(parser));
  },
  DIM(parser) {
    if (parser.target(variable(parser)).parts.length === 0) parser.lacks("a size in brackets");
  },
  IF(parser) {
    parser.value("number");
    parser.expect("THEN");
  },
};

export const sinclairGrammar = (ownStatements: Readonly<Record<string, Form>>, power: string): Grammar => ({
  statements: { ...STATEMENTS, ...ownStatements },
  needsLet: true,
  hasColons: true,
  ifTakesLine: true,
  levels: forms.usualLevels(forms.COMPARISONS, power),
  stringOperation(operator, left, right) {
    if (left !== right) return operator === "AND" && left === "string" ? "string" : undefined;
    if (operator === "+") return "string";
    return forms.COMPARISONS.includes(operator) ? "number" : undefined;
  },
  operand,
});
