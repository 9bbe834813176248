/** A line that the machine cannot hold, or that nobody could have typed on the real one. */
import { plural, type Rule, reporters, wholeOf } from "../rule.ts";

const { error, warning } = reporters("long-line");

export const longLine: Rule = function* ({ lines, dialect: { limits, title } }) {
  const overhanging = [];
  for (const line of lines.values()) {
    const excess = limits.lengthOf(line) - limits.longestLine;
    const overhang = limits.overhangOf?.(line) ?? 0;
    if (excess > 0)
      yield error(
        line,
        wholeOf(line),
        `there are ${plural(excess, "character")} more than ${title} can hold in a line`,
      );
    else if (overhang > 0) overhanging.push({ line, overhang });
  }
  const [first, ...others] = overhanging;
  if (!first) return;
  const more = others.length > 0 ? `, and ${plural(others.length, "later line")} too` : "";
  const message = `the line is ${plural(first.overhang, "character")} too long to type on ${title}, even with short keywords${more}`;
  yield warning(first.line, wholeOf(first.line), `${message}. It runs here all the same`);
};
