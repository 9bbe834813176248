/** The VIC-20 and the C64, which differ only in the width of the editor and in memory. */
import { expandEscapes, named, namedCode } from "../commodore/escapes.ts";
import { markShifted } from "../commodore/letter-case.ts";
import { keysOf } from "../commodore/line-keys.ts";
import { MEMORIES } from "../commodore/models.ts";
import { LONGEST_LINE } from "../commodore/program.ts";
import * as stored from "../commodore/tokens.ts";
import type { ListingLine } from "../listing.ts";
import type { Dialect, Form } from "../syntax/dialect.ts";
import { each, nothing, takes } from "../syntax/forms.ts";
import type { ParsedLine } from "../syntax/tree.ts";
import { bytesOfVariable, LINE_OVERHEAD, MICROSOFT, microsoftLexicon } from "./microsoft.ts";
import { LAST_LINE, microsoftGrammar, printItems, variables } from "./microsoft-grammar.ts";

const KEYWORDS = stored.KEYWORDS.filter((keyword) => keyword.length > 1);

/** Any letter of a keyword but the first ends it, if it is shifted. */
const ABBREVIATIONS = KEYWORDS.flatMap((keyword) =>
  Array.from(keyword.matchAll(/(?<=.)[A-Z]/g), ({ index }): [string, string] => [
    keyword.slice(0, index) + named(keyword.charCodeAt(index) + stored.SHIFTED),
    keyword,
  ]),
);

const ESCAPE = /\{[^{}"]{0,80}\}|\[\d{1,3} ?"(?:\[[^\]"]{1,16}\]|[^"])"\]|\[[^[\]"]{1,16}\]/g;
const PI_CODES = [126, 222, stored.PI];
const LAST_ASCII = 95;

/** A named key is padded to the length of its name. Outside a string, a graphic is dropped and a control code is a fault. */
function plainEscape(escaped: string): string {
  const { text } = expandEscapes(escaped, true);
  if (text === escaped) return text;
  const code = (namedCode(text) ?? text.charCodeAt(0)) % stored.VERBATIM;
  if (code < stored.SPACE) return escaped.charAt(0).padEnd(escaped.length);
  const isSign = text.length === 1 && code > stored.SPACE && code <= LAST_ASCII;
  return (PI_CODES.includes(code) ? "π" : isSign ? String.fromCharCode(code) : "").padEnd(escaped.length);
}

/** Tokenising drops the graphics outside strings. */
const GRAPHIC = /[\u2190\u2500-\u27bf]/g;

function plain(text: string): string {
  const unescaped = text.replace(ESCAPE, plainEscape).replace(GRAPHIC, " ");
  return markShifted(unescaped.replaceAll("~", "π").replaceAll("↑", "^"), "book");
}

const toFile =
  (rest: Form): Form =>
  (parser) => {
    parser.value("number");
    if (parser.atStatementEnd && rest === printItems) return;
    parser.expect(",");
    rest(parser);
  };

const LEXICON = { ...microsoftLexicon(KEYWORDS, ABBREVIATIONS), plain };

const GRAMMAR = microsoftGrammar({
  ...each("LOAD SAVE VERIFY", takes("string?, number?, number?")),
  CLOSE: takes("number"),
  ...each("PRINT# CMD", toFile(printItems)),
  "INPUT#": toFile(variables),
  CLR: nothing,
  OPEN: takes("number, number?, number?, string?"),
  GET: (parser) => (parser.accept("#") ? toFile(variables) : variables)(parser),
  SYS(parser) {
    parser.value("number");
    // Machine code may read arguments of its own from the rest of the statement.
    while (!parser.atStatementEnd) {
      if (parser.token.kind === "name") parser.value();
      else parser.take();
    }
  },
});

function lengthOf(line: ParsedLine & ListingLine): number {
  return stored.tokenise(keysOf(line)).codes.length;
}

/** With no space after the number, `?` for `PRINT`, and two keys for any other keyword. */
function fewestKeys(line: ParsedLine & ListingLine): number {
  const abbreviated = line.tokens.filter(({ kind, text }) => kind === "keyword" && text !== "PRINT");
  return String(line.number).length + lengthOf(line) + abbreviated.length;
}

/** The two zeros that end a program. */
const END_MARK = 2;

function commodore(machine: string, title: string, editorWidth: number): Dialect {
  const memories = MEMORIES.filter((memory) => memory.machine === machine);
  return {
    ...MICROSOFT,
    machine,
    title,
    lexicon: LEXICON,
    grammar: { ...GRAMMAR, readOnly: ["TI", "ST"] },
    ownVariables: ["TI", "TI$", "ST"],
    limits: {
      firstLine: 0,
      lastLine: LAST_LINE,
      longestLine: LONGEST_LINE,
      lengthOf,
      overhangOf: (line) => fewestKeys(line) - editorWidth,
      memory: new Map(memories.map(({ expansion = "", start, top }) => [expansion, top - start - END_MARK])),
      bytesOf: (line) => LINE_OVERHEAD + lengthOf(line),
      bytesOfVariable,
    },
  };
}

export const vic20 = commodore("vic20", "the VIC-20", 88);
export const c64 = commodore("c64", "the C64", 80);
