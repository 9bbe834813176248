/** Undoes each slip that a line may have suffered, and keeps the repairs that leave it most like a good line. */
import { isClosed } from "../syntax/lexer.ts";
import { parseLine } from "../syntax/parse-line.ts";
import type { Span } from "../syntax/tree.ts";
import { asDigits, DIGIT_LIKE, lookAlikesOf, nameOfCharacter } from "./look-alikes.ts";
import { oddness } from "./oddness.ts";
import { type Line, type Program, perProgram } from "./program.ts";

export interface Repair extends Span {
  readonly text: string;
  /** What was wrong, as a clause. */
  readonly message: string;
}

/** Each repair that is tried costs a parse of the line. This many characters in all take about a second. */
const allowance = perProgram(() => ({ characters: 1_000_000 }));

export const hasOpenString = ({ tokens }: Line): boolean =>
  tokens.some((token) => token.kind === "string" && !isClosed(token));

export function* swaps(line: Line, { variables }: Program): Iterable<Repair> {
  for (const token of line.tokens.filter(({ kind }) => ["name", "number", "symbol"].includes(kind))) {
    for (let from = token.from; from < token.to; from++) {
      const old = line.text.charAt(from);
      for (const text of lookAlikesOf(old)) {
        // A$=5 is a muddle of types, unless there is an AS or an A5 for it to have been.
        const other = token.text.replace("$", text);
        const isMuddle = old === "$" && line.faults[0]?.kind === "type" && token.kind === "name";
        if (isMuddle && ![other, `${other}(`].some((identity) => variables.has(identity))) continue;
        const message = `it looks as if ${nameOfCharacter(old)} stands for ${nameOfCharacter(text)}`;
        yield { from, to: from + 1, text, message };
      }
    }
  }
  for (const { 0: word, index: from } of line.text.matchAll(new RegExp(`[${DIGIT_LIKE}]{3,}`, "g"))) {
    const text = asDigits(word);
    if (text && /\D.*\D/.test(word))
      yield { from, to: from + word.length, text, message: `${word} has letters for the digits of ${text}` };
  }
}

const insertion = (at: number, text: string, what: string): Repair => ({
  from: at,
  to: at,
  text,
  message: `${what} is missing`,
});

export function* brackets({ tokens }: Line): Iterable<Repair> {
  for (const { kind, from, to } of tokens.slice(1)) {
    yield insertion(to, ")", "a closing bracket");
    yield insertion(from, "(", "an opening bracket");
    // An array's name runs into its subscript.
    for (let at = from + 1; kind === "name" && at < to; at++) yield insertion(at, "(", "an opening bracket");
  }
}

export function* quotes({ tokens, text }: Line): Iterable<Repair> {
  for (const { kind, from, to } of tokens.slice(1)) {
    yield insertion(from, '"', "a quote");
    if (kind !== "string") continue;
    for (const { index } of text.slice(from, to).matchAll(/[;:,)+]|(?<! ) +[A-Z]|(?<! )(?:THEN|GOTO)|$/gi)) {
      yield insertion(from + index, '"', "a closing quote");
    }
  }
}

/** Those that make the line parse and are least odd. Only if there is just one is the cure clear. */
export function bestOf(repairs: Iterable<Repair>, line: Line, program: Program): Repair[] {
  const left = allowance(program);
  const working = new Map<string, { repair: Repair; cost: number }>();
  for (const repair of repairs) {
    left.characters -= line.text.length;
    if (left.characters < 0) return [];
    const text = line.text.slice(0, repair.from) + repair.text + line.text.slice(repair.to);
    const repaired = parseLine(text, program.dialect);
    const isWhole = repaired.faults.length === 0 && !repaired.statements.some(({ ignored }) => ignored);
    if (isWhole && repaired.number === line.number)
      working.set(text, { repair, cost: oddness(repaired, line, program) });
  }
  const least = Math.min(...Array.from(working.values(), ({ cost }) => cost));
  return [...working.values()].flatMap(({ repair, cost }) => (cost === least ? repair : []));
}
