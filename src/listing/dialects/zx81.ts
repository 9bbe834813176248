import type { Dialect } from "../syntax/dialect.ts";
import { each, nothing, takes } from "../syntax/forms.ts";
import { SINCLAIR, sinclairLexicon, sinclairLimits } from "./sinclair.ts";
import { items, position, sinclairGrammar, variable } from "./sinclair-grammar.ts";

const print = items([";", ","], (parser) => position(parser) || parser.value());

const grammar = sinclairGrammar(
  {
    ...each("PRINT LPRINT", print),
    ...each("SCROLL FAST SLOW CLEAR", nothing),
    ...each("PLOT UNPLOT", takes("number, number")),
    ...each("LOAD SAVE", takes("string")),
    INPUT: (parser) => parser.target(variable(parser)),
  },
  "**",
);

export const zx81: Dialect = {
  ...SINCLAIR,
  machine: "zx81",
  title: "the ZX81",
  lexicon: sinclairLexicon(grammar, []),
  grammar: { ...grammar, hasColons: false },
  limits: sinclairLimits(15_360),
};
