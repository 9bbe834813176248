/** Explains a run that stopped with an error. The machine names only the line, so the spot is reasoned from the text. */
import type { Listing } from "../listing.ts";
import type { Cause } from "../syntax/dialect.ts";
import { SEARCHES } from "./causes.ts";
import { type CheckOptions, programToCheck, reportsOn } from "./check.ts";
import type { Finding } from "./finding.ts";
import { findingOf } from "./placing.ts";
import type { Line, Program } from "./program.ts";
import { type Report, reporters } from "./rule.ts";
import { diagnose } from "./rules/faulty-line.ts";

export interface Stop {
  /** As the machine put it, such as "?SYNTAX ERROR IN 10". */
  readonly message: string;
  readonly line: number | undefined;
}

/** The rules that can have foreseen each cause, and then know more than a search would. */
const FORESEEN: Partial<Record<Cause, readonly string[]>> = {
  syntax: ["slip", "data-item"],
  nextWithoutFor: ["next-without-for"],
  outOfData: ["too-little-data"],
};

const MOST_SUSPECTS = 3;

/** The body of a function is read only when it is called, and its errors name the calling line. */
function faultyDefinition(line: Line, { steps }: Program): Line | undefined {
  const called = line.tokens.flatMap(({ text }, index) => (line.tokens[index - 1]?.text === "FN" ? text : []));
  return steps.find(
    ({ keyword, fault, targets }) => keyword === "DEF" && fault && called.includes(targets[0]?.name.text ?? ""),
  )?.line;
}

function explain(line: Line, cause: Cause, program: Program): Report | undefined {
  const faulty = line.faults.length > 0 ? line : faultyDefinition(line, program);
  if (faulty && (cause === "syntax" || cause === "type")) return diagnose(faulty, program);
  const rules = FORESEEN[cause];
  const foreseen = rules && reportsOn(program).find((report) => report.line === line && rules.includes(report.rule));
  if (foreseen) return foreseen;
  const steps = program.steps.filter((step) => step.line === line);
  const [first, ...others] = steps.flatMap((step) => SEARCHES[cause](step, program));
  if (!first) return diagnose(line, program);
  const messages = new Set([first, ...others].map(({ message }) => message));
  return reporters("stopped").error(line, first.span, [...messages].slice(0, MOST_SUSPECTS).join("; or "), first.fix);
}

/** Undefined if there is nothing to add to the machine's own words. */
export function explainStop(listing: Pick<Listing, "lines">, options: CheckOptions, stop: Stop): Finding | undefined {
  const program = programToCheck(listing, options);
  const cause = program?.dialect.errors.find(([pattern]) => pattern.test(stop.message))?.[1];
  const line = cause === "missingEnd" ? program?.steps.at(-1)?.line : program?.lines.get(stop.line ?? -1);
  const report = program && cause && line && explain(line, cause, program);
  return report && findingOf({ ...report, severity: "error" }, program.rows);
}
