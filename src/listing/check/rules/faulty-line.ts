/** Lines that do not parse, each with the likeliest cause. */
import { cutOffSteps } from "../flow.ts";
import type { Line, Program } from "../program.ts";
import { type Diagnosis, type Report, type Rule, reporters } from "../rule.ts";
import { foreignKeywordInFault } from "./foreign-keyword.ts";
import { hiddenKeywordInFault } from "./hidden-keyword.ts";
import { missingWord } from "./missing-word.ts";
import { lostQuote, slip } from "./slip.ts";

const DIAGNOSES: readonly Diagnosis[] = [lostQuote, foreignKeywordInFault, slip, hiddenKeywordInFault, missingWord];

/** A diagnosis parses the line many times over. Past so many, the parser's own words have to do. */
const MOST_DIAGNOSED = 200;

export function diagnose(line: Line, program: Program, diagnoses = DIAGNOSES): Report | undefined {
  for (const diagnosis of diagnoses) {
    const report = diagnosis(line, program);
    if (report) return { ...report, line, severity: "error" };
  }
  const [fault] = line.faults;
  return fault && reporters(fault.kind).error(line, fault, fault.message);
}

/** Only the first of a line, since one slip often causes the faults after it. */
export const faultyLine: Rule = function* (program) {
  const firstFaults = program.steps.filter(({ line, fault }) => fault && fault === line.faults[0]);
  for (const [count, step] of firstFaults.entries()) {
    const report = diagnose(step.line, program, count < MOST_DIAGNOSED ? DIAGNOSES : []);
    const isHarmless = !program.dialect.checksOnEntry && cutOffSteps(program).has(step);
    if (report) yield isHarmless ? { ...report, severity: "warning" } : report;
  }
};
