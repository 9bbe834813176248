/** What the rules report, in offsets of a line's text. */
import type { Span } from "../syntax/tree.ts";
import type { Finding } from "./finding.ts";
import type { Line, Program } from "./program.ts";

export interface Change extends Span {
  readonly line: Line;
  readonly text: string;
}

export interface Report {
  readonly severity: Finding["severity"];
  readonly rule: string;
  readonly line: Line;
  readonly span: Span;
  /** To follow "in line 10, ". */
  readonly message: string;
  readonly fix?: { readonly title: string; readonly changes: readonly Change[] };
}

export type Rule = (program: Program) => Iterable<Report>;

/** Says why a line does not parse, if the cause is one that it knows. */
export type Diagnosis = (line: Line, program: Program) => Omit<Report, "severity" | "line"> | undefined;

type Reporter = (line: Line, span: Span, message: string, fix?: Report["fix"]) => Report;

export function reporters(rule: string): Record<Finding["severity"], Reporter> {
  return {
    error: (line, span, message, fix) => ({ severity: "error", rule, line, span, message, fix }),
    warning: (line, span, message, fix) => ({ severity: "warning", rule, line, span, message, fix }),
  };
}

export const textAt = ({ text }: Line, { from, to }: Span): string => text.slice(from, to);

const LONGEST_QUOTED = 40;

/** Part of a line, short enough for a message. */
export function quote(line: Line, span: Span): string {
  const text = textAt(line, span);
  return text.length > LONGEST_QUOTED ? `${text.slice(0, LONGEST_QUOTED)}...` : text;
}

export function replacing(line: Line, { from, to }: Span, text: string): NonNullable<Report["fix"]> {
  const old = quote(line, { from, to });
  const title = old === "" ? `Add ${text.trim()}` : text === "" ? `Remove ${old}` : `Change ${old} to ${text}`;
  return { title, changes: [{ line, from, to, text }] };
}

export const wholeOf = ({ tokens }: Line): Span => ({ from: tokens[0]?.from ?? 0, to: tokens.at(-1)?.to ?? 0 });

export const numberOf = (line: Line): Span => line.tokens[0] ?? wholeOf(line);

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
