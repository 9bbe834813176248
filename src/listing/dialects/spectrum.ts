import type { Dialect, Form } from "../syntax/dialect.ts";
import { each, takes } from "../syntax/forms.ts";
import { words } from "../syntax/lexer.ts";
import type { Parser } from "../syntax/parser.ts";
import { SINCLAIR, sinclairLexicon, sinclairLimits } from "./sinclair.ts";
import { items, letter, optionalJump, position, sinclairGrammar, variable } from "./sinclair-grammar.ts";

const COLOURS = words("INK PAPER FLASH BRIGHT INVERSE OVER");
const SEPARATORS = [";", ",", "'"];

function printItem(parser: Parser): void {
  if (!position(parser)) parser.value(parser.accept("#", ...COLOURS) ? "number" : undefined);
}

const print = items(SEPARATORS, printItem);

/** What starts with a letter is asked for, and all else is printed. */
function inputItem(parser: Parser): void {
  if (parser.accept("LINE")) parser.require(parser.target(variable(parser)), "string");
  else if (parser.token.kind === "name") parser.target(variable(parser));
  else if (parser.sees("(")) parser.bracketed(() => print(parser));
  else printItem(parser);
}

const drawing =
  (signature: string): Form =>
  (parser) => {
    while (parser.accept(...COLOURS)) {
      parser.value("number");
      if (!parser.accept(",")) parser.expect(";");
    }
    takes(signature)(parser);
  };

/** The many forms of the tape and Microdrive statements go unchecked. */
const anything: Form = (parser) => {
  while (!parser.atStatementEnd) parser.take();
};

function parameter(parser: Parser) {
  const name = letter(parser, "a parameter");
  return parser.variable(name, name.text);
}

const grammar = sinclairGrammar(
  {
    ...each("PRINT LPRINT", print),
    ...each(`BORDER ${COLOURS.join(" ")}`, takes("number")),
    ...each("BEEP OUT", takes("number, number")),
    ...each("LOAD SAVE MERGE VERIFY CAT FORMAT MOVE ERASE OPEN# CLOSE#", anything),
    CLEAR: takes("number?"),
    RESTORE: optionalJump,
    INPUT: items(SEPARATORS, inputItem),
    PLOT: drawing("number, number"),
    DRAW: drawing("number, number, number?"),
    CIRCLE: drawing("number, number, number"),
    READ: (parser) => parser.list(() => parser.target(variable(parser))),
    DATA: (parser) => parser.statement.data.push(...parser.list(() => parser.value())),
    DEFFN(parser) {
      const { statement } = parser;
      statement.keyword = "DEF";
      const name = letter(parser, "a function");
      const { type } = parser.target(parser.variable(name, `FN ${name.text}`));
      statement.parameters.push(
        ...parser.bracketed(() => (parser.sees(")") ? [] : parser.list(() => parameter(parser)))),
      );
      parser.expect("=");
      parser.value(type);
    },
  },
  "^",
);

export const spectrum: Dialect = {
  ...SINCLAIR,
  machine: "spectrum",
  title: "the Spectrum",
  lexicon: sinclairLexicon(grammar, [...words("FN POINT SCREEN$ ATTR VAL$ IN BIN LINE"), ...COLOURS]),
  grammar,
  limits: sinclairLimits(41_500),
};
