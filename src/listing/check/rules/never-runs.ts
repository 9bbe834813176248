/** Text after a jump on the same line, which the machine never comes to. */
import { cutOffSteps } from "../flow.ts";
import { quote, type Rule, reporters } from "../rule.ts";

const { warning } = reporters("never-runs");

const HARMLESS = ["", "REM", "DATA", "END", "STOP", "RETURN", "NEXT"];

export const neverRuns: Rule = function* (program) {
  for (const { line, ignored } of program.steps) {
    if (ignored) yield warning(line, ignored, `the machine passes over ${quote(line, ignored)}, after the line number`);
  }
  const reported = new Set<unknown>();
  for (const step of cutOffSteps(program)) {
    if (HARMLESS.includes(step.keyword) || reported.has(step.line)) continue;
    reported.add(step.line);
    yield warning(step.line, step, `${quote(step.line, step)} can never run, as the line is left before it`);
  }
};
