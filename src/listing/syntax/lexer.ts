/** Splits a line into tokens. It never fails: what is nothing else is a symbol. */
import type { Lexicon, Place } from "./dialect.ts";
import type { Token, TokenKind } from "./tree.ts";

const LINE_NUMBER = /\d(?: *\d)*/y;
const REST = /.+/sy;
const ANY_CHARACTER = /./suy;

/** Only ASCII, since another letter's capital may be longer than it is. */
const capitals = (text: string): string => text.replace(/[a-z]+/g, (word) => word.toUpperCase());

function placeAfter({ kind, text }: Token, { constants }: Lexicon): Place {
  if (kind === "lineNumber" || text === ":" || text === "THEN" || text === "ELSE") return "statement";
  if (kind === "keyword" || kind === "symbol") {
    return text === ")" || constants.includes(text) ? "afterOperand" : "operand";
  }
  return "afterOperand";
}

export function lex(line: string, lexicon: Lexicon): Token[] {
  const text = capitals(lexicon.plain?.(line) ?? line);
  const tokens: Token[] = [];
  let from = 0;

  function match(kind: TokenKind, pattern: RegExp | undefined): Token | undefined {
    if (!pattern) return undefined;
    pattern.lastIndex = from;
    const found = pattern.exec(text)?.[0];
    if (!found) return undefined;
    if (kind === "string" || kind === "remark" || kind === "data") {
      return { kind, from, to: from + found.length, text: found };
    }
    const bare = found.replaceAll(" ", "");
    const usual = kind === "name" ? undefined : lexicon.aliases.get(bare);
    return { kind, from, to: from + found.trimEnd().length, text: usual ?? bare };
  }

  function next(previous: Token | undefined): Token | undefined {
    const keyword = previous?.kind === "keyword" ? previous.text : undefined;
    return (
      match("lineNumber", previous ? undefined : LINE_NUMBER) ??
      match("remark", keyword === "REM" ? REST : undefined) ??
      match("data", keyword === "DATA" ? lexicon.data : undefined) ??
      match("string", lexicon.string) ??
      match("number", lexicon.number) ??
      match("keyword", lexicon.keyword[previous ? placeAfter(previous, lexicon) : "statement"]) ??
      match("name", lexicon.name) ??
      match("symbol", lexicon.symbol) ??
      match("symbol", ANY_CHARACTER)
    );
  }

  for (;;) {
    while (text[from] === " ") from++;
    const token = next(tokens.at(-1));
    if (!token) return tokens;
    tokens.push(token);
    from = Math.max(token.to, from + 1);
  }
}

/** A pattern's source for any of the words, tried in their order, with `gap` allowed between their letters. */
export function anyOf(words: Iterable<string>, gap = ""): string {
  const source = (word: string): string => Array.from(word, (each) => each.replace(/[$(?*^+.]/, "\\$&")).join(gap);
  return `(?:${Array.from(words, source).join("|")})`;
}

export const sticky = (source: string): RegExp => new RegExp(source, "y");

export const words = (text: string): string[] => text.trim().split(/\s+/);

export const longestFirst = (list: readonly string[]): string[] => list.toSorted((a, b) => b.length - a.length);

export const isClosed = ({ text }: Token): boolean => text.split('"').length % 2 === 1;
