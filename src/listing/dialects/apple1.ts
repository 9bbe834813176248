/** The Apple 1's Integer BASIC. Spaces mean nothing, so only its place tells a keyword from names: `IFTORB`. */
import type { Dialect, Form, Grammar } from "../syntax/dialect.ts";
import * as forms from "../syntax/forms.ts";
import { anyOf, isClosed, sticky, words } from "../syntax/lexer.ts";
import type { Parser } from "../syntax/parser.ts";
import type { Expression, Variable } from "../syntax/tree.ts";
import { numbersIn, tokenBytes } from "./sizes.ts";

const { each, takes } = forms;

const LARGEST = 32767;

const COMMANDS = words("RUN LIST DEL AUTO SCR CLR HIMEM= LOMEM=");
const FUNCTIONS = words("RND ABS SGN PEEK USR LEN");
const CONSTANTS = words("COLOR HIMEM LOMEM");
const INFIXES = words("THEN TO STEP AND OR MOD AT");

/** `A` and `A(1)` are one cell, and `A$(1)` is part of `A$`, so brackets make no other variable. */
function variable(parser: Parser, mostPositions = 2): Variable {
  const name = parser.name();
  if (!parser.sees("(")) return parser.variable(name, name.text);
  const signature = name.text.endsWith("$") && mostPositions > 1 ? "number, number?" : "number";
  const parts = parser.bracketed(() => forms.argumentsOf(parser, signature));
  return parser.variable(name, name.text, parts);
}

const settable = (parser: Parser): Variable => variable(parser, 1);

function counter(parser: Parser): Variable {
  const name = parser.name();
  const found = parser.variable(name, name.text);
  parser.require(found, "number");
  return found;
}

function unsigned(parser: Parser): Expression {
  const { token } = parser;
  if (token.kind === "name") return variable(parser);
  if (parser.accept(...CONSTANTS)) return parser.operation(token.text, token, "number", []);
  if (parser.accept(...FUNCTIONS)) {
    const argument = parser.bracketed(() => parser.expression(token.text === "LEN" ? "string" : "number"));
    return parser.operation(token.text, token, "number", [argument]);
  }
  if (token.kind === "string" && !isClosed(token)) parser.fail("the string has no closing quote");
  if (token.kind === "number" && Number(token.text) > LARGEST) parser.fail(`numbers go no higher than ${LARGEST}`);
  return parser.require(forms.literalOrGroup(parser), token.text === "(" ? "number" : undefined);
}

/** One sign at most. */
function operand(parser: Parser): Expression {
  const { token } = parser;
  if (!parser.accept("-", "+", "NOT")) return unsigned(parser);
  return parser.operation(token.text, token, "number", [parser.require(unsigned(parser), "number")]);
}

const variables: Form = (parser) => {
  parser.list(() => parser.target(settable(parser)));
};

const STATEMENTS: Readonly<Record<string, Form>> = {
  ...each("RETURN END", forms.nothing),
  ...each("GOTO GOSUB", forms.computedJump),
  ...each("TAB CALL COLOR=", takes("number")),
  ...each("POKE PLOT", takes("number, number")),
  REM: forms.remark,
  LET: forms.assignment(settable),
  FOR: forms.loop(counter),
  DIM: variables,
  NEXT(parser) {
    parser.list(() => parser.target(counter(parser)));
  },
  PRINT(parser) {
    if (parser.atStatementEnd) return;
    do {
      const isString = parser.token.kind === "string" || parser.token.text.endsWith("$");
      parser.note(isString ? unsigned(parser) : parser.expression());
    } while (parser.accept(",") || (parser.accept(";") && !parser.atStatementEnd));
  },
  INPUT(parser) {
    if (parser.token.kind === "string") {
      unsigned(parser);
      parser.expect(",");
    }
    variables(parser);
  },
  IF(parser) {
    parser.value("number");
    parser.expect("THEN");
    if (parser.atStatementEnd) parser.lacks("a statement or a line number");
    if (parser.token.kind !== "number") return;
    const { text, from, to } = parser.take();
    parser.statement.jumps.push({ line: Number(text), from, to });
    if (!parser.atStatementEnd) parser.lacks("the end of the statement");
  },
  HLIN(parser) {
    takes("number, number")(parser);
    parser.expect("AT");
    parser.value("number");
  },
};

const GRAMMAR: Grammar = {
  statements: STATEMENTS,
  needsLet: false,
  hasColons: true,
  ifTakesLine: false,
  levels: [
    { infix: ["OR"] },
    { infix: ["AND"] },
    { infix: [...forms.COMPARISONS, "#"] },
    { infix: ["+", "-"] },
    { infix: ["*", "/", "MOD"] },
    { infix: ["^"] },
  ],
  stringOperation: (operator, left, right) => (left === right && "=#".includes(operator) ? "number" : undefined),
  operand,
};

const spaced = (keywords: readonly string[]): RegExp => sticky(anyOf(keywords, " *"));

export const apple1: Dialect = {
  machine: "apple1",
  title: "the Apple 1",
  lexicon: {
    keywords: [...Object.keys(STATEMENTS), ...COMMANDS, ...FUNCTIONS, ...CONSTANTS, "NOT", ...INFIXES],
    keyword: {
      statement: spaced(Object.keys(STATEMENTS)),
      operand: spaced([...FUNCTIONS, ...CONSTANTS, "NOT"]),
      afterOperand: spaced(INFIXES),
    },
    name: /[A-Z](?: *[\d$])?/y,
    number: /\d[\d ]*/y,
    string: /"[^"]*"?/y,
    symbol: /< *[=>]|> *=/y,
    constants: CONSTANTS,
    aliases: new Map(),
  },
  grammar: GRAMMAR,
  limits: {
    firstLine: 0,
    lastLine: LARGEST,
    longestLine: 127,
    lengthOf: ({ tokens }) => tokens.reduce((sum, { text }) => sum + text.length, 0),
    memory: new Map([["", 47104]]),
    bytesOf: (line) => 4 + tokenBytes(line) + numbersIn(line),
    bytesOfVariable: (name, [size = 1]) => 4 + size * (name.endsWith("$") ? 1 : 2),
  },
  checksOnEntry: true,
  jumpsToNextLine: false,
  needsVariablesSet: false,
  ownVariables: [],
  errors: [
    [/SYNTAX/, "syntax"],
    [/>32767/, "overflow"],
    [/>255/, "quantity"],
    [/BAD BRANCH/, "missingLine"],
    [/BAD RETURN/, "returnWithoutGosub"],
    [/BAD NEXT/, "nextWithoutFor"],
    [/>8 (?:GOSUBS|FORS)/, "nesting"],
    [/RANGE|STRING/, "subscript"],
    [/DIM/, "dimensionedTwice"],
    [/MEM FULL/, "memory"],
    [/STR OVFL/, "longString"],
    [/END ERR/, "missingEnd"],
  ],
};
