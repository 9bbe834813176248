/** Which statements can follow which. It errs on the side of "can". */
import type { Statement } from "../syntax/tree.ts";
import { type Line, lineFrom, type Program, perProgram, type Step } from "./program.ts";

/** After these, the next statement does not run. `STOP` is missing, since `CONT` goes on from it. */
const DEAD_ENDS = ["GOTO", "RETURN", "END", "RUN", "NEW"];
const NAMING_ONLY = ["RESTORE", "LIST", "LLIST", "EDIT"];

export const goesTo = ({ keyword, jumps }: Statement): Statement["jumps"] =>
  NAMING_ONLY.includes(keyword) ? [] : jumps;

export const isCall = ({ keyword }: Step): boolean => keyword.endsWith("GOSUB");

/** Whether the statement after it on its line can be reached through it. `THEN 10` is a `GOTO`. */
function passesOn({ keyword, jumps }: Step, { dialect }: Program): boolean {
  const isJump = keyword === "ELSE" || (keyword === "IF" && dialect.grammar.ifTakesLine);
  return !DEAD_ENDS.includes(keyword) && !(isJump && jumps.length > 0);
}

/** The statements that nothing can reach, because of what comes before them on their own line. */
export const cutOffSteps = perProgram((program) => {
  const cutOff = new Set<Step>();
  for (const step of program.steps) {
    const before = program.steps[step.index - 1];
    if (before?.line !== step.line || step.keyword === "ELSE") continue;
    const isSkippable = before.isConditional && !program.dialect.grammar.ifTakesLine;
    if (cutOff.has(before) || !(passesOn(before, program) || isSkippable)) cutOff.add(step);
  }
  return cutOff;
});

/** Stands for every line at once, as the end of a computed jump. */
const ANYWHERE = -1;

const successors = perProgram((program) => {
  const { steps, lines, dialect } = program;
  const starts = new Map<Line | undefined, number>(steps.toReversed().map(({ line, index }) => [line, index]));
  function landing(number: number | undefined): number[] {
    if (number === undefined) return [ANYWHERE];
    const start = starts.get(lines.get(dialect.jumpsToNextLine ? (lineFrom(program, number) ?? number) : number));
    return start === undefined ? [] : [start];
  }
  function whenFalse({ line, index, jumps }: Step): number[] {
    if (!dialect.grammar.ifTakesLine) return [index + (jumps.length > 0 ? 1 : 2)];
    const start = starts.get(line) ?? 0;
    const otherwise = line.statements.findIndex(({ keyword }, at) => keyword === "ELSE" && start + at > index);
    return [start + line.statements.length, ...(otherwise < 0 ? [] : [start + otherwise])];
  }
  const edges = steps.map((step) => [
    ...(passesOn(step, program) ? [step.index + 1] : []),
    ...(step.keyword === "IF" ? whenFalse(step) : []),
    ...goesTo(step).flatMap(({ line }) => landing(line)),
  ]);
  return (index: number): readonly number[] => (index === ANYWHERE ? [...starts.values()] : (edges[index] ?? []));
});

/**
 * The indexes of the statements that a run can come to from these. A `GOSUB` leads both into its subroutine and past
 * it, and `RETURN` nowhere. `leadsOn` can end the search at a statement.
 */
export function reachedFrom(program: Program, starts: Iterable<number>, leadsOn = (_: Step) => true): Set<number> {
  const after = successors(program);
  const reached = new Set(starts);
  for (const index of reached) {
    const step = program.steps[index];
    if (!step || leadsOn(step)) for (const next of after(index)) reached.add(next);
  }
  return reached;
}

export const reachable = perProgram((program) => reachedFrom(program, [0]));
