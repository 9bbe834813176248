/** The statements and expressions of the Microsoft family. */
import type { Form, Grammar } from "../syntax/dialect.ts";
import * as forms from "../syntax/forms.ts";
import type { Parser } from "../syntax/parser.ts";
import { type DataItem, type Expression, type Token, typeOfName, type Variable } from "../syntax/tree.ts";

const { each, nothing, takes } = forms;

export const LAST_LINE = 63999;

const COMPARISONS = [...forms.COMPARISONS, "<=>"];

const FUNCTIONS: Readonly<Record<string, string>> = {
  ...each("SGN INT ABS USR SQR RND LOG EXP COS SIN TAN ATN PEEK STR$ CHR$", "number"),
  ...each("FRE POS", "any"),
  ...each("LEN VAL ASC", "string"),
  ...each("LEFT$ RIGHT$", "string, number"),
  MID$: "string, number, number?",
};

/** Only two letters of a name count, and its type. */
const significant = ({ text }: Token): string => text.replace(/^(\w\w?)\w*/, "$1");

function variable(parser: Parser): Variable {
  const name = parser.name();
  if (!parser.sees("(")) return parser.variable(name, significant(name));
  const subscripts = parser.bracketed(() => parser.list(() => parser.expression("number")));
  return parser.variable(name, `${significant(name)}(`, subscripts);
}

/** As a loop's counter, a function and its parameter must have. */
function floatName(parser: Parser): Token {
  const name = parser.name();
  if (name.text.endsWith("%")) parser.fail("an integer's name, with %, is not allowed here", name);
  if (name.text.endsWith("$")) parser.fail("a string's name, with $, is not allowed here", name, "type");
  return name;
}

function floatVariable(parser: Parser): Variable {
  const name = floatName(parser);
  return parser.variable(name, significant(name));
}

function operand(parser: Parser): Expression {
  const { token } = parser;
  if (token.kind === "name") return variable(parser);
  if (parser.accept("π")) return parser.operation("PI", token, "number", []);
  if (parser.accept("FN")) {
    const name = floatName(parser);
    const argument = parser.bracketed(() => parser.expression("number"));
    return { ...parser.variable(name, `FN ${significant(name)}`, [argument]), from: token.from };
  }
  const signature = token.kind === "keyword" ? FUNCTIONS[token.text] : undefined;
  if (signature === undefined) return forms.literalOrGroup(parser);
  parser.take();
  const isBare = token.text === "RND" && !parser.sees("(");
  const values = isBare ? [] : parser.bracketed(() => forms.argumentsOf(parser, signature));
  return parser.operation(token.text, token, typeOfName(token.text), values);
}

/** No digits mean line 0. */
function lineNumber(parser: Parser): void {
  const { kind, text, from, to } = parser.token;
  const line = kind === "number" ? Number.parseInt(parser.take().text, 10) || 0 : 0;
  if (line > LAST_LINE) parser.fail(`${text} is above the last line number, ${LAST_LINE}`, { from, to });
  parser.statement.jumps.push({ line, from, to: kind === "number" ? to : from });
}

function ignoreRest(parser: Parser): void {
  const { token } = parser;
  while (!parser.atStatementEnd) parser.take();
  if (parser.token !== token) parser.statement.ignored = parser.spanFrom(token);
}

const jump: Form = (parser) => {
  lineNumber(parser);
  ignoreRest(parser);
};

const optionalJump: Form = (parser) => {
  if (!parser.atStatementEnd) jump(parser);
};

export const variables: Form = (parser) => {
  parser.list(() => parser.target(variable(parser)));
};

export const printItems: Form = (parser) => {
  while (!parser.atStatementEnd && !parser.sees(")")) {
    const { token } = parser;
    if (parser.accept("TAB(", "SPC(")) {
      const amount = parser.expression("number");
      parser.expect(")");
      parser.note(parser.operation(token.text, token, "string", [amount]));
    } else if (!parser.accept(",", ";")) parser.value();
  }
};

const NUMERIC_ITEM = /^[-+]?\d*\.?\d*(?:E[-+]?\d*)?$/;

function typeOfItem(item: string): DataItem["type"] {
  if (item.startsWith('"')) return /^"[^"]*"?$/.test(item.trimEnd()) ? "string" : "faulty";
  return NUMERIC_ITEM.test(item.replaceAll(" ", "")) ? "number" : "string";
}

const data: Form = (parser) => {
  const { text, from } = parser.token.kind === "data" ? parser.take() : { text: "", from: parser.previous.to };
  for (const { 0: whole, 1: item = "", index } of `${text},`.matchAll(/ *((?:"[^"]*"?)?[^,]*),/g)) {
    const start = from + index + whole.length - item.length - 1;
    parser.statement.data.push({ type: typeOfItem(item), from: start, to: start + item.trimEnd().length });
  }
};

const STATEMENTS: Readonly<Record<string, Form>> = {
  ...each("END STOP RETURN NEW CONT CLS RANDOMIZE", nothing),
  ...each("GOTO GOSUB", jump),
  ...each("RUN RESTORE", optionalJump),
  ...each("READ DIM GET", variables),
  REM: forms.remark,
  DATA: data,
  LET: forms.assignment(variable),
  FOR: forms.loop(floatVariable),
  PRINT: printItems,
  POKE: takes("number, number"),
  WAIT: takes("number, number, number?"),
  NEXT(parser) {
    if (!parser.atStatementEnd) parser.list(() => parser.target(floatVariable(parser)));
  },
  INPUT(parser) {
    if (parser.token.kind === "string") {
      parser.take();
      parser.expect(";");
    }
    variables(parser);
  },
  IF(parser) {
    parser.value();
    if (parser.sees("GOTO")) return;
    parser.expect("THEN");
    if (/^\d/.test(parser.token.text)) jump(parser);
  },
  ELSE(parser) {
    if (/^\d/.test(parser.token.text)) jump(parser);
  },
  GO(parser) {
    parser.expect("TO");
    parser.statement.keyword = "GOTO";
    jump(parser);
  },
  ON(parser) {
    parser.value("number");
    if (parser.accept("GOSUB")) parser.statement.keyword = "ON GOSUB";
    else if (!parser.accept("GOTO")) parser.lacks("GOTO or GOSUB");
    parser.list(() => lineNumber(parser));
    ignoreRest(parser);
  },
  DEF(parser) {
    parser.expect("FN");
    const name = floatName(parser);
    parser.target(parser.variable(name, `FN ${significant(name)}`));
    parser.statement.parameters.push(parser.bracketed(() => floatVariable(parser)));
    parser.expect("=");
    parser.value("number");
  },
  LIST(parser) {
    do {
      if (parser.token.kind === "number") lineNumber(parser);
    } while (parser.accept("-"));
  },
};

export const microsoftGrammar = (ownStatements: Readonly<Record<string, Form>>): Grammar => ({
  statements: { ...STATEMENTS, ...ownStatements },
  needsLet: false,
  hasColons: true,
  ifTakesLine: true,
  levels: forms.usualLevels(COMPARISONS, "^"),
  stringOperation(operator, left, right) {
    if (left !== right) return undefined;
    if (operator === "+") return "string";
    return COMPARISONS.includes(operator) ? "number" : undefined;
  },
  operand,
});
