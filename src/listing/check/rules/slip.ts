/** A line that does not parse, but would after one of the usual slips of typing and scanning is undone. */
import { isClosed } from "../../syntax/lexer.ts";
import { parseLine } from "../../syntax/parse-line.ts";
import type { ParsedLine, Span } from "../../syntax/tree.ts";
import { asDigits, DIGIT_LIKE, lookAlikesOf, nameOfCharacter } from "../look-alikes.ts";
import { expressionsOf, type Line, type Program } from "../program.ts";
import { type Diagnosis, replacing, textAt } from "../rule.ts";

interface Repair extends Span {
  readonly text: string;
  readonly message: string;
}

/** Each repair that is tried costs a parse of the line. */
const LONGEST_REPAIRED = 400;

function* swaps(line: Line): Iterable<Repair> {
  const code = line.tokens.filter(({ kind }) => kind !== "string" && kind !== "remark" && kind !== "data");
  for (const token of code) {
    for (let from = token.from; from < token.to; from++) {
      const old = line.text.charAt(from);
      for (const text of lookAlikesOf(old)) {
        yield { from, to: from + 1, text, message: `${nameOfCharacter(old)} stands for ${nameOfCharacter(text)}` };
      }
    }
  }
  for (const { 0: word, index: from } of line.text.matchAll(new RegExp(`[${DIGIT_LIKE}]{3,}`, "g"))) {
    const text = asDigits(word);
    if (text) yield { from, to: from + word.length, text, message: `${word} has letters for the digits of ${text}` };
  }
}

function* insertions({ tokens, text: line }: Line): Iterable<Repair> {
  const insert = (at: number, text: string, what: string): Repair => ({
    from: at,
    to: at,
    text,
    message: `${what} is missing`,
  });
  const hasOddQuote = tokens.some((token) => token.kind === "string" && !isClosed(token));
  for (const { kind, from, to } of tokens.slice(1)) {
    if (hasOddQuote) yield insert(from, '"', "a quote");
    else yield* [insert(to, ")", "a closing bracket"), insert(from, "(", "an opening bracket")];
    if (!hasOddQuote || kind !== "string") continue;
    for (const { index } of line.slice(from, to).matchAll(/[;:,)+]| *(?:THEN|GOTO|OR|AND)|$/gi)) {
      yield insert(from + index, '"', "a closing quote");
    }
  }
}

/** How much in a line is out of keeping with the rest of the program. */
function oddness({ statements, tokens, number }: ParsedLine, original: Line, { variables, lines }: Program): number {
  const isKnown = (identity: string): boolean => {
    const { reads = [], sets = [] } = variables.get(identity) ?? {};
    return [reads, sets].some((uses) => uses.some(({ step }) => step.line !== original));
  };
  const strangers = statements
    .flatMap((statement) => [...statement.targets, ...expressionsOf(statement)])
    .filter((node) => node.kind === "variable" && !isKnown(node.identity));
  const lost = statements.flatMap(({ jumps }) => jumps).filter(({ line }) => line !== undefined && !lines.has(line));
  const loose = [...statements.filter(({ ignored }) => ignored), ...tokens.filter((each) => !isClosed(each))];
  return strangers.length + lost.length + loose.length + Number(number !== original.number);
}

/** Of the repairs that work, the one most in keeping with the program, and then the nearest to the fault. */
export const slip: Diagnosis = (line, program) => {
  const [fault] = line.faults;
  if (!fault || line.text.length > LONGEST_REPAIRED) return undefined;
  const working = [...swaps(line), ...insertions(line)].flatMap((repair) => {
    const repaired = parseLine(
      line.text.slice(0, repair.from) + repair.text + line.text.slice(repair.to),
      program.dialect,
    );
    if (repaired.faults.length > 0) return [];
    const distance = Math.abs(repair.from - fault.from) + (repair.from === repair.to ? 1.5 : 0);
    return { repair, cost: oddness(repaired, line, program) * LONGEST_REPAIRED + distance };
  });
  const best = working.sort((a, b) => a.cost - b.cost)[0]?.repair;
  if (!best) return undefined;
  const isStray = best.text === "(" && textAt(line, fault) === ")";
  if (isStray) return { rule: "slip", span: fault, message: "this closing bracket has no opening one" };
  const message = best.from === best.to ? best.message : `it looks as if ${best.message}`;
  return { rule: "slip", span: best, message, fix: replacing(line, best, best.text) };
};
