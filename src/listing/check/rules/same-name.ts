/** Two names that the machine takes for one, as it looks only at their first two letters. */
import { type Rule, reporters } from "../rule.ts";

export const sameName: Rule = function* ({ variables, dialect }) {
  for (const { reads, sets, dimensions } of variables.values()) {
    const uses = [...dimensions, ...sets, ...reads].filter(({ step }) => step.line.faults.length === 0);
    const [first, ...later] = uses.sort((a, b) => a.step.index - b.step.index);
    const other = later.find(({ variable }) => variable.name.text !== first?.variable.name.text);
    if (!first || !other) continue;
    const names = `${other.variable.name.text} and the ${first.variable.name.text} of line ${first.step.line.number}`;
    const message = `${names} are one variable, as ${dialect.title} looks only at the first two letters of a name`;
    yield reporters("same-name").warning(other.step.line, other.variable.name, message);
  }
};
