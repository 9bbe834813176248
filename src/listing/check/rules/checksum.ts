/** A line that does not give the proofreader's code that was printed beside it. */
import { proofreaderOf } from "../../proofreaders/index.ts";
import { type Rule, reporters, wholeOf } from "../rule.ts";

export const checksum: Rule = function* ({ given }) {
  const proofreader = proofreaderOf(given);
  for (const line of given) {
    if (!proofreader || line.checksum === undefined) continue;
    const code = proofreader.codeOf(line);
    if (code === line.checksum) continue;
    const message = `${proofreader.title} gives ${code}, and the listing says ${line.checksum}: the line or its code is mistyped`;
    yield reporters("checksum").warning(line, wholeOf(line), message);
  }
};
