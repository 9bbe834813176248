/** What the ZX81 and the Spectrum share, beside their grammar. */
import type { Cause, Dialect, Grammar, Lexicon, Limits } from "../syntax/dialect.ts";
import { anyOf, longestFirst, sticky, words } from "../syntax/lexer.ts";
import { numbersIn, tokenBytes } from "./sizes.ts";

const OPERANDS = words(`
  RND PI INKEY$ ABS SGN INT SQR LN EXP SIN COS TAN ASN ACS ATN PEEK CHR$ STR$ LEN CODE VAL USR NOT AT TAB`);
const INFIXES = words("THEN TO STEP AND OR");
const ALIASES = { RANDOMIZE: "RAND", CONTINUE: "CONT", "↑": "^" };

/** These may be typed with a space in them. */
const TWO_WORDS = "GO +TO|GO +SUB|DEF +FN|OPEN +#|CLOSE +#";

/** A keyword must be a word of its own, except where no name could stand: before a bracket or a dollar. */
function insideStatements(operands: readonly string[]): string {
  const any = anyOf(longestFirst([...operands, ...INFIXES])).replaceAll("\\$", " *\\$");
  const beforeDigits = anyOf([...INFIXES, "AT", "TAB"]);
  const notAsName = "(?!LINE(?<!INPUT.{0,200}))";
  return `${notAsName}(?:THEN|(?=\\w*[$(])${any}|${any}(?!\\w)|${beforeDigits}(?![A-Z]))`;
}

/** `ownOperands` are the machine's other keywords that start no statement. */
export function sinclairLexicon({ statements }: Grammar, ownOperands: readonly string[]): Lexicon {
  const operands = [...OPERANDS, ...ownOperands];
  const keywords = [...new Set([...Object.keys(statements), ...operands, ...INFIXES])];
  const inside = insideStatements(operands);
  return {
    keywords,
    keyword: {
      statement: sticky(`${TWO_WORDS}|${anyOf(longestFirst([...Object.keys(statements), "RANDOMIZE", "CONTINUE"]))}`),
      operand: sticky(`(?<!(?:LET|FOR|NEXT|DIM) {0,9})${inside}`),
      afterOperand: sticky(anyOf(INFIXES)),
    },
    name: sticky(`[A-Z][A-Z\\d]*(?: +(?!${inside})[A-Z\\d]+)*(?: *\\$)?`),
    number: /(?=\.? *\d)[\d ]*(?:\.[\d ]*)?(?:E(?![A-Z]) *[-+]?[\d ]*)?/y,
    string: /"(?:""|[^"])*"?/y,
    symbol: /<[=>]|>=|\*\*/y,
    constants: ["RND", "PI", "INKEY$"],
    aliases: new Map(Object.entries(ALIASES)),
  };
}

/** A stored number is followed by a mark and its five bytes. */
const HIDDEN_NUMBER = 6;

export const sinclairLimits = (memory: number): Limits => ({
  firstLine: 1,
  lastLine: 9999,
  longestLine: 4000,
  lengthOf: tokenBytes,
  memory: new Map([["", memory]]),
  bytesOf: (line) => 5 + tokenBytes(line) + HIDDEN_NUMBER * numbersIn(line),
  bytesOfVariable: (name, bounds) =>
    name.length + 2 * bounds.length + bounds.reduce((bytes, bound) => bytes * bound, name.endsWith("$") ? 1 : 5),
});

const REPORTS: Readonly<Record<string, Cause>> = {
  1: "nextWithoutFor",
  2: "unsetVariable",
  3: "subscript",
  4: "memory",
  5: "offScreen",
  6: "overflow",
  7: "returnWithoutGosub",
  A: "quantity",
  B: "quantity",
  C: "syntax",
  E: "outOfData",
  I: "forWithoutNext",
  K: "quantity",
  P: "missingFunction",
};

export const SINCLAIR = {
  checksOnEntry: true,
  jumpsToNextLine: true,
  needsVariablesSet: true,
  ownVariables: [],
  errors: Object.entries(REPORTS).map(([code, cause]) => [new RegExp(`^${code}[ /]`), cause] as const),
} satisfies Partial<Dialect>;
