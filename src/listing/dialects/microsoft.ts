/** What the machines of the Microsoft family share, beside their grammar. */
import type { Dialect, Lexicon } from "../syntax/dialect.ts";
import { anyOf, sticky } from "../syntax/lexer.ts";

const SIGNS = { "?": "PRINT", "=<": "<=", "=>": ">=", "><": "<>" };
const ANY_ORDER = ["<>=", "=<>", "=><", "><=", ">=<"].map((signs) => [signs, "<=>"] as const);

/** These are keywords only when they are a whole statement. */
const UNRESERVED = "(?:CLS|RANDOMIZE)(?= *(?::|ELSE|$))";

/** A keyword is found wherever it starts, and the first that fits wins. Spaces end a keyword, and nothing else. */
export function microsoftLexicon(
  keywords: readonly string[],
  abbreviations: readonly [string, string][] = [],
): Lexicon {
  const keyword = anyOf(["?", ...abbreviations.map(([short]) => short), ...keywords]);
  const anywhere = sticky(keyword);
  return {
    keywords,
    keyword: { statement: sticky(`${UNRESERVED}|${keyword}`), operand: anywhere, afterOperand: anywhere },
    name: sticky(`[A-Z](?: *(?!${keyword})[A-Z\\d])*(?: *[$%])?`),
    number: sticky(`(?=[\\d.])[\\d ]*(?:\\.[\\d ]*)?(?:(?!${keyword})E *[-+]?[\\d ]*)?`),
    string: /"[^"]*"?/y,
    symbol: /[<=>](?: *[<=>])+/y,
    data: /(?:"[^"]*"?|[^:"])+/y,
    constants: [],
    aliases: new Map([...Object.entries(SIGNS), ...ANY_ORDER, ...abbreviations.toReversed()]),
  };
}

/** The address of the next line, the number, and a closing zero. */
export const LINE_OVERHEAD = 5;

export function bytesOfVariable(name: string, bounds: readonly number[]): number {
  if (bounds.length === 0) return 7;
  const element = { "%": 2, $: 3 }[name.slice(-1)] ?? 5;
  return 5 + 2 * bounds.length + bounds.reduce((bytes, bound) => bytes * (bound + 1), element);
}

export const MICROSOFT = {
  checksOnEntry: false,
  jumpsToNextLine: false,
  needsVariablesSet: false,
  defaultBound: 10,
  errors: [
    [/SYNTAX/, "syntax"],
    [/TYPE MISMATCH/, "type"],
    [/UNDEF'D STATEMENT/, "missingLine"],
    [/NEXT WITHOUT FOR/, "nextWithoutFor"],
    [/RETURN WITHOUT GOSUB/, "returnWithoutGosub"],
    [/OUT OF DATA/, "outOfData"],
    [/ILLEGAL QUANTITY/, "quantity"],
    [/OVERFLOW/, "overflow"],
    [/DIVISION BY ZERO/, "division"],
    [/OUT OF MEMORY/, "memory"],
    [/BAD SUBSCRIPT/, "subscript"],
    [/REDIM'D ARRAY/, "dimensionedTwice"],
    [/STRING TOO LONG/, "longString"],
    [/UNDEF'D FUNCTION/, "missingFunction"],
  ],
} satisfies Partial<Dialect>;
