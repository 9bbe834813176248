/** A colon after a `PRINT` with nothing behind it, where a semicolon would have held the row. */
import { type Rule, replacing, reporters } from "../rule.ts";

export const colonForSemicolon: Rule = function* ({ steps }) {
  for (const { keyword, values, line, to, index } of steps) {
    if (keyword !== "PRINT" || values.at(-1)?.to !== to) continue;
    const next = steps[index + 1];
    const from = line.text.indexOf(":", to);
    if (from < 0 || line.faults.length > 0 || (next?.line === line && next.keyword !== "")) continue;
    const span = { from, to: from + 1 };
    const message = "no statement follows this colon, so it looks as if it stands for a semicolon";
    yield reporters("slip").warning(line, span, message, replacing(line, span, ";"));
  }
};
