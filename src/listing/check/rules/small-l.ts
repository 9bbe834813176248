/** A small L amid capitals. The machine takes it for an `L`, but a scanner meant a `1` or an `I`. */
import { type Rule, reporters, textAt } from "../rule.ts";

export const smallL: Rule = function* ({ lines }) {
  const code = [...lines.values()].flatMap((line) =>
    line.tokens.filter(({ kind }) => kind === "name" || kind === "keyword").map((token) => ({ line, token })),
  );
  if (code.some(({ line, token }) => /[a-km-z]/.test(textAt(line, token)))) return;
  for (const { line, token } of code) {
    if (token.kind !== "name" || !textAt(line, token).includes("l") || line.faults.length > 0) continue;
    yield reporters("slip").warning(line, token, "this small L is amid capitals, and looks as if it stands for 1 or I");
  }
};
