/** A string with no closing quote. Microsoft's BASIC ends it with the line, and some authors rely on that. */
import { bestOf, hasOpenString, quotes } from "../repairs.ts";
import { type Rule, replacing, reporters } from "../rule.ts";

/** With more than this many, it is the author's habit. */
const MOST_BY_ACCIDENT = 3;

/** What a string seldom holds, unless it has swallowed code. */
const CODE = /;(?! )|: *(?:GOTO|GOSUB|PRINT|RETURN|NEXT|INPUT)|THEN *\d+$/;

export const openString: Rule = function* (program) {
  const open = [...program.lines.values()].filter((line) => hasOpenString(line) && line.faults.length === 0);
  for (const line of open) {
    const last = line.tokens.at(-1);
    if (!last || (open.length > MOST_BY_ACCIDENT && !CODE.test(last.text))) continue;
    const [repair, ...others] = bestOf(quotes(line), line, program);
    const fix = repair && others.length === 0 ? replacing(line, repair, repair.text) : undefined;
    yield reporters("slip").warning(line, last, "a quote is missing, so this string runs to the end of the line", fix);
  }
};
