/** A listing as the machine would hold it, indexed for the rules. */
import type { ListingLine } from "../listing.ts";
import type { Dialect } from "../syntax/dialect.ts";
import { parseLine } from "../syntax/parse-line.ts";
import { type Expression, nodesOf, type ParsedLine, type Statement, type Variable } from "../syntax/tree.ts";

export type Line = ListingLine & ParsedLine;

/** A statement at its place in the program. */
export interface Step extends Statement {
  readonly line: Line;
  readonly index: number;
}

export interface Use {
  readonly step: Step;
  readonly variable: Variable;
}

export interface Uses {
  readonly reads: Use[];
  readonly sets: Use[];
  readonly dimensions: Use[];
}

export interface Program {
  readonly dialect: Dialect;
  readonly expansion: string;
  /** The rows of the file, where they are known. */
  readonly rows: readonly string[];
  /** Every line that was given, in the order of the file. */
  readonly given: readonly Line[];
  /** Those that stay in memory, by number and in its order. */
  readonly lines: ReadonlyMap<number, Line>;
  readonly steps: readonly Step[];
  /** By identity. */
  readonly variables: ReadonlyMap<string, Uses>;
  /** Names in statements that do not parse, which may set or read them for all we know. */
  readonly doubtfulNames: ReadonlySet<string>;
}

/** All that a statement works out, the subscripts of what it sets included. */
export const expressionsOf = ({ values, targets }: Statement): Expression[] =>
  [...targets.flatMap(({ parts }) => parts), ...values].flatMap(nodesOf);

function indexVariables(steps: readonly Step[]): Map<string, Uses> {
  const variables = new Map<string, Uses>();
  function note(role: keyof Uses, step: Step, variable: Variable): void {
    const uses = variables.get(variable.identity) ?? { reads: [], sets: [], dimensions: [] };
    variables.set(variable.identity, uses);
    uses[role].push({ step, variable });
  }
  for (const step of steps) {
    const role = step.keyword === "DIM" ? "dimensions" : step.keyword === "NEXT" ? "reads" : "sets";
    for (const variable of step.targets) note(role, step, variable);
    for (const node of expressionsOf(step)) {
      if (node.kind !== "variable" || step.parameters.some(({ identity }) => identity === node.identity)) continue;
      note("reads", step, node);
    }
  }
  return variables;
}

function namesInFaults(lines: Iterable<Line>): Set<string> {
  const tokens = Array.from(lines).flatMap(({ faults, tokens }) => (faults.length > 0 ? tokens : []));
  return new Set(tokens.flatMap(({ kind, text }) => (kind === "name" ? text : [])));
}

/** A later line replaces one of the same number, and a bare number deletes it. */
export function programOf(
  listing: readonly ListingLine[],
  dialect: Dialect,
  expansion = "",
  rows: readonly string[] = [],
): Program {
  const given = listing
    .filter(({ isCommand, text }) => !isCommand && text.trim() !== "")
    .map((line): Line => ({ ...line, ...parseLine(line.text, dialect) }));
  const entered = new Map<number, Line>();
  for (const line of given) {
    if (line.number === undefined || line.number > dialect.limits.lastLine) continue;
    if (line.statements.length === 0) entered.delete(line.number);
    else entered.set(line.number, line);
  }
  const lines = new Map([...entered].sort(([a], [b]) => a - b));
  const steps: Step[] = [];
  for (const line of lines.values()) {
    for (const statement of line.statements) steps.push({ ...statement, line, index: steps.length });
  }
  const variables = indexVariables(steps);
  return { dialect, expansion, rows, given, lines, steps, variables, doubtfulNames: namesInFaults(lines.values()) };
}

/** Gives a function that works out its answer once for each program. */
export function perProgram<T>(work: (program: Program) => T): (program: Program) => T {
  const answers = new WeakMap<Program, T>();
  return (program) => {
    const answer = answers.get(program) ?? work(program);
    answers.set(program, answer);
    return answer;
  };
}

const numbersOf = perProgram(({ lines }) => [...lines.keys()]);

/** The number of the first line that has this one or a higher one. */
export function lineFrom(program: Program, wanted: number): number | undefined {
  const numbers = numbersOf(program);
  let [low, high] = [0, numbers.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((numbers[middle] ?? wanted) < wanted) low = middle + 1;
    else high = middle;
  }
  return numbers[low];
}
