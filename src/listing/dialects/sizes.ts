/** Measures that the dialects work out the length of a stored line from. */
import type { ParsedLine } from "../syntax/tree.ts";

/** The tokens after the line number, a keyword being one byte and no space between them counting. */
export function tokenBytes({ tokens }: ParsedLine): number {
  return tokens.reduce(
    (sum, { kind, text }) => sum + (kind === "keyword" ? 1 : kind === "lineNumber" ? 0 : text.length),
    0,
  );
}

export const numbersIn = ({ tokens }: ParsedLine): number => tokens.filter(({ kind }) => kind === "number").length;

/** The same with the spaces, for a machine that keeps them. */
export function spacedBytes({ text, tokens }: ParsedLine): number {
  const saved = tokens.reduce((sum, { kind, from, to }) => sum + (kind === "keyword" ? to - from - 1 : 0), 0);
  return text.slice(tokens[1]?.from ?? text.length).length - saved;
}
