/** A jump to a line that is not there. */
import type { Jump } from "../../syntax/tree.ts";
import { cutOffSteps, goesTo } from "../flow.ts";
import { asDigits, DIGIT_LIKE } from "../look-alikes.ts";
import { lineFrom, type Program, type Step } from "../program.ts";
import { quote, type Report, type Rule, replacing, reporters } from "../rule.ts";

const DIGITS = new RegExp(`^[${DIGIT_LIKE}]+`);

/** The machine stops reading a number at a letter, so `GOTO 1O0` goes to line 1. */
function mistyped({ line, ignored }: Step, jump: Jump, { lines }: Program): Report | undefined {
  const word = DIGITS.exec(line.text.slice(jump.from, ignored?.to ?? jump.from))?.[0] ?? "";
  const digits = asDigits(word);
  if (!digits || jump.line === undefined) return undefined;
  const span = { from: jump.from, to: jump.from + word.length };
  if (span.to !== ignored?.to && !lines.has(Number(digits))) return undefined;
  const message = `${word} has a letter for a digit, so this goes to line ${jump.line} and not to ${digits}`;
  return reporters("slip")[lines.has(jump.line) ? "warning" : "error"](
    line,
    span,
    message,
    replacing(line, span, digits),
  );
}

function missing(step: Step, jump: Jump, program: Program): Report | undefined {
  const { line, ignored, keyword } = step;
  if (jump.line === undefined || program.lines.has(jump.line)) return undefined;
  const { error, warning } = reporters("missing-line");
  if (jump.from === jump.to) {
    // A list may well skip a value that never comes up.
    if (!ignored && keyword.startsWith("ON")) return undefined;
    const found = ignored ? `, and cannot work out ${quote(line, ignored)}` : "";
    return error(line, ignored ?? step, `${program.dialect.title} needs a line number here${found}`);
  }
  const next = lineFrom(program, jump.line);
  const message = `there is no line ${jump.line} to go to`;
  if (program.dialect.jumpsToNextLine) {
    return warning(line, jump, `${message}, so the run ${next === undefined ? "ends" : `goes on at line ${next}`}`);
  }
  return error(line, jump, next === undefined ? message : `${message}; the next after it is ${next}`);
}

export function badJumps(step: Step, program: Program): Report[] {
  return goesTo(step).flatMap((jump) => mistyped(step, jump, program) ?? missing(step, jump, program) ?? []);
}

export const missingLine: Rule = function* (program) {
  for (const step of program.steps) {
    if (!cutOffSteps(program).has(step)) yield* badJumps(step, program);
  }
};
