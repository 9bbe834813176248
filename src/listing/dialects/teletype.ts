import type { Dialect } from "../syntax/dialect.ts";
import { each, takes } from "../syntax/forms.ts";
import { words } from "../syntax/lexer.ts";
import { bytesOfVariable, LINE_OVERHEAD, MICROSOFT, microsoftLexicon } from "./microsoft.ts";
import { LAST_LINE, microsoftGrammar } from "./microsoft-grammar.ts";
import { spacedBytes } from "./sizes.ts";

const KEYWORDS = words(`
  END FOR NEXT DATA INPUT DIM READ LET GOTO RUN IF RESTORE GOSUB RETURN REM STOP ON WAIT LOAD SAVE DEF POKE PRINT
  CONT LIST CLEAR GET NEW TAB( TO FN SPC( THEN NOT STEP AND OR SGN INT ABS USR FRE POS SQR RND LOG EXP COS SIN TAN
  ATN PEEK LEN STR$ VAL ASC CHR$ LEFT$ RIGHT$ MID$ GO ELSE`);

export const teletype: Dialect = {
  ...MICROSOFT,
  machine: "teletype",
  title: "the teletype",
  // It has no π, which the grammar that it shares would take for a number.
  lexicon: { ...microsoftLexicon(KEYWORDS), plain: (text) => text.replaceAll("π", "Π") },
  grammar: microsoftGrammar({ CLEAR: takes("number?"), ...each("LOAD SAVE", takes("string?")) }),
  ownVariables: [],
  limits: {
    firstLine: 0,
    lastLine: LAST_LINE,
    longestLine: 255,
    lengthOf: ({ text }) => text.length,
    memory: new Map([["", 48125]]),
    bytesOf: (line) => LINE_OVERHEAD + spacedBytes(line),
    bytesOfVariable,
  },
};
