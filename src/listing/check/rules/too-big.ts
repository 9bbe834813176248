/** A program that does not fit in memory, or leaves no room for its variables. */
import { constantOf } from "../constants.ts";
import type { Program } from "../program.ts";
import { numberOf, type Rule, reporters } from "../rule.ts";

const { error, warning } = reporters("too-big");

/** The bytes of the program, of the variables that it is sure to name, and of the machine. */
export function budgetOf({ lines, variables, dialect: { limits, defaultBound = 1 }, expansion }: Program) {
  const text = [...lines.values()].reduce((sum, line) => sum + limits.bytesOf(line), 0);
  let data = 0;
  for (const { sets, dimensions } of variables.values()) {
    const [{ variable } = {}] = [...dimensions, ...sets];
    const bounds = variable?.parts.map((part) => (dimensions.length > 0 ? (constantOf(part) ?? 0) : defaultBound));
    if (variable && bounds) data += limits.bytesOfVariable(variable.name.text, bounds);
  }
  return { text, data, memory: limits.memory.get(expansion) ?? limits.memory.get("") ?? 0 };
}

/** A sentence to add, if an expansion has room for so many bytes. */
export function expansionAdvice({ dialect }: Program, bytes: number): string {
  const [expansion] = [...dialect.limits.memory].find(([, size]) => size >= bytes) ?? [];
  return expansion ? `. The ${expansion} expansion has room` : "";
}

export const tooBig: Rule = function* (program) {
  const { lines, dialect, steps } = program;
  const { text, data, memory } = budgetOf(program);
  const room = `${dialect.title} has ${memory}${expansionAdvice(program, text + data)}`;
  let used = 0;
  for (const line of lines.values()) {
    used += dialect.limits.bytesOf(line);
    if (used <= memory) continue;
    yield error(line, numberOf(line), `memory is full: the program takes ${text} bytes, and ${room}`);
    return;
  }
  const { line } = steps.find(({ keyword }) => keyword === "DIM") ?? steps[0] ?? {};
  if (line && text + data > memory) {
    yield warning(line, numberOf(line), `the program and its variables take about ${text + data} bytes, and ${room}`);
  }
};
