/** A string with no closing quote. Microsoft's BASIC ends it with the line, and some authors rely on that. */
import { isClosed } from "../../syntax/lexer.ts";
import { type Rule, replacing, reporters } from "../rule.ts";

/** With more than this many, it is the author's habit. */
const MOST_BY_ACCIDENT = 3;

/** Where the text would end if the rest were code that the string has swallowed. */
const SWALLOWED =
  /(?<=.)(?:;$|;:|; *[A-Z]\w?\$?(?:[;:(]|$)|: *(?:GOTO|GOSUB|PRINT|RETURN|NEXT|INPUT|END|IF)| *THEN *\d+$)/;

export const openString: Rule = function* ({ lines }) {
  const open = [...lines.values()].flatMap((line) => {
    const last = line.tokens.at(-1);
    return last?.kind === "string" && !isClosed(last) && line.faults.length === 0 ? { line, last } : [];
  });
  for (const { line, last } of open) {
    const code = SWALLOWED.exec(last.text)?.index;
    if (code === undefined && open.length > MOST_BY_ACCIDENT) continue;
    const end = code === undefined ? last.to : last.from + code;
    // If the last quote closes a text, it is an opening one that was lost, and nothing shows where.
    const isClosing = code === 1 || last.text.length === 1;
    const fix = isClosing ? undefined : replacing(line, { from: end, to: end }, '"');
    yield reporters("slip").warning(line, last, "a quote is missing, so this string runs to the end of the line", fix);
  }
};
