/** A line's code as people read it: in words, wherever the machine would split them. */
import type { Span } from "../syntax/tree.ts";
import type { Line } from "./program.ts";

export interface Word extends Span {
  /** In capitals. */
  readonly text: string;
}

export function wordsOf({ text, tokens }: Line): Word[] {
  let code = "";
  for (const { kind, from, to } of tokens) {
    if (kind === "keyword" || kind === "name" || kind === "number" || kind === "symbol") {
      code = code.padEnd(from) + text.slice(from, to);
    }
  }
  return Array.from(code.matchAll(/\{[^}]*\}|[a-z][a-z\d]*[$%]?/gi), ({ 0: word, index: from }) => ({
    text: word.toUpperCase(),
    from,
    to: from + word.length,
  }));
}

export const overlap = (a: Span, b: Span): boolean => a.from < b.to && b.from < a.to;
