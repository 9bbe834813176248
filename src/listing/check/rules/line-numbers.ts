/** Line numbers that are missing, out of range, or given twice. */
import type { Line } from "../program.ts";
import { numberOf, type Rule, reporters } from "../rule.ts";

const { error, warning } = reporters("line-number");

export const lineNumbers: Rule = function* ({ given, dialect: { limits, title, lexicon } }) {
  const seen = new Map<number, Line>();
  for (const line of given) {
    const { number } = line;
    if (number === undefined) {
      // Such as HIMEM=, which makes room for the program.
      if (lexicon.keywords.includes(line.text.replace(/=.*/, "="))) continue;
      yield warning(line, numberOf(line), "this row has no line number, so it is not part of the program");
      continue;
    }
    if (number < limits.firstLine || number > limits.lastLine) {
      yield error(
        line,
        numberOf(line),
        `the number is not one of ${title}'s, which run from ${limits.firstLine} to ${limits.lastLine}`,
      );
    }
    const earlier = seen.get(number);
    seen.set(number, line);
    if (!earlier?.statements.length) continue;
    const effect = line.statements.length > 0 ? "this line replaces" : "this bare number deletes";
    const message = `the number is given twice, and ${effect} the one on row ${earlier.fileLine}`;
    yield reporters("duplicate-line").warning(line, numberOf(line), message);
  }
};
