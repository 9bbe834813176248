/** A line's code as people read it: in words, wherever the machine would split them. */
import type { Span, Token } from "../syntax/tree.ts";
import type { Line } from "./program.ts";

export interface Word extends Span {
  /** In capitals. */
  readonly text: string;
  /** What the machine makes of it. */
  readonly tokens: readonly Token[];
}

export function wordsOf({ text, tokens }: Line): Word[] {
  const owners: Token[] = [];
  let code = "";
  for (const token of tokens.filter(({ kind }) => ["keyword", "name", "number", "symbol"].includes(kind))) {
    code = code.padEnd(token.from) + text.slice(token.from, token.to);
    while (owners.length < token.to) owners.push(token);
  }
  return Array.from(code.matchAll(/\{[^}]{0,80}\}|[a-z][a-z\d]*[$%]?/gi), ({ 0: word, index: from }) => {
    const to = from + word.length;
    return { text: word.toUpperCase(), from, to, tokens: [...new Set(owners.slice(from, to))] };
  });
}

export const overlap = (a: Span, b: Span): boolean => a.from < b.to && b.from < a.to;
