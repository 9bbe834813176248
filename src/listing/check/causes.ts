/** For each way in which a run can stop: where in the line to look, and what to say about it. */
import type { Cause } from "../syntax/dialect.ts";
import type { Expression, Span, Variable } from "../syntax/tree.ts";
import { constantOf } from "./constants.ts";
import { isCall, reachedFrom } from "./flow.ts";
import { expressionsOf, type Line, type Program, type Step } from "./program.ts";
import { plural, quote, type Report } from "./rule.ts";
import { badJumps } from "./rules/missing-line.ts";
import { budgetOf, expansionAdvice } from "./rules/too-big.ts";
import { itemCount } from "./rules/too-little-data.ts";
import { isNeverSet, unsetReport } from "./rules/unset-variable.ts";

export interface Suspect {
  readonly span: Span;
  readonly message: string;
  readonly fix?: Report["fix"];
}

/** Gives what could have caused the stop in one statement, the likeliest first. */
type Search = (step: Step, program: Program) => Suspect[];

const at =
  (keywords: string, message: (step: Step, program: Program) => string): Search =>
  (step, program) =>
    keywords.split(",").includes(step.keyword) ? [{ span: step, message: message(step, program) }] : [];

const operations = (step: Step, ...operators: string[]) =>
  expressionsOf(step).flatMap((node) => (node.kind === "operation" && operators.includes(node.operator) ? node : []));

const variablesOf = (step: Step): Variable[] => expressionsOf(step).filter((node) => node.kind === "variable");

function neverSetHint(value: Expression, program: Program): string {
  return value.kind === "variable" && isNeverSet(value.identity, program) ? ", as it is never set" : "";
}

const division: Search = (step, program) =>
  operations(step, "/", "MOD").flatMap(({ parts: [, divisor] }) => {
    if (!divisor || constantOf(divisor)) return [];
    if (divisor.kind === "number") return { span: divisor, message: "nothing can be divided by 0" };
    return {
      span: divisor,
      message: `the divisor ${quote(step.line, divisor)} was 0${neverSetHint(divisor, program)}`,
    };
  });

/** What each function or statement takes, and whether a constant is among that. */
const RANGES: readonly [string, number, string, (value: number) => boolean][] = [
  ["SQR", 0, "was negative", (value) => value >= 0],
  ["LOG LN", 0, "was 0 or negative", (value) => value > 0],
  ["ASN ACS", 0, "was not from -1 to 1", (value) => Math.abs(value) <= 1],
  ["ASC", 0, "was an empty string", () => true],
  ["MID$", 1, "was not from 1 to 255", (value) => value >= 1 && value < 256],
  ["MID$", 2, "was not from 0 to 255", isByte],
  ["LEFT$ RIGHT$ POKE", 1, "was not from 0 to 255", isByte],
  ["CHR$ TAB( SPC( TAB ON", 0, "was not from 0 to 255", isByte],
  ["PEEK POKE", 0, "was not an address", (value) => value >= 0 && value < 65536],
  ["AT", 0, "was off the screen", (value) => value < 22],
  ["AT", 1, "was off the screen", (value) => value < 32],
  ["PLOT UNPLOT DRAW CIRCLE", 0, "was off the screen", () => true],
  ["PLOT UNPLOT DRAW CIRCLE", 1, "was off the screen", () => true],
  ["INK PAPER BORDER", 0, "was not a colour", (value) => value >= 0 && value < 8],
  ["^ **", 0, "was negative", (value) => value >= 0],
];

function isByte(value: number): boolean {
  return value >= 0 && value < 256;
}

function quantity(step: Step): Suspect[] {
  const calls = [
    ...expressionsOf(step).filter((node) => node.kind === "operation"),
    { operator: step.keyword.split(" ")[0] ?? "", parts: step.values },
  ];
  const arguments_ = calls.flatMap(({ operator, parts }) =>
    RANGES.flatMap(([operators, position, complaint, allows]) => {
      const value = parts[position];
      const constant = constantOf(value);
      if (!value || !operators.split(" ").includes(operator) || (constant !== undefined && allows(constant))) return [];
      return {
        span: value,
        message: `${quote(step.line, value)} ${complaint}, which ${operator.replace("(", "")} cannot take`,
      };
    }),
  );
  const subscripts = arraysIn(step).flatMap(({ parts }) => parts.filter((part) => (constantOf(part) ?? -1) < 0));
  const integers = step.targets.filter(({ name }) => name.text.endsWith("%"));
  return [
    ...arguments_,
    ...subscripts.map((span) => ({ span, message: `the subscript ${quote(step.line, span)} was negative` })),
    ...integers.map((span) => ({ span, message: `${span.name.text} holds only -32768 to 32767` })),
  ];
}

const arraysIn = (step: Step): Variable[] =>
  [...step.targets, ...variablesOf(step)].filter(
    ({ parts, identity }) => parts.length > 0 && !identity.startsWith("FN "),
  );

function subscript(step: Step, { variables, dialect }: Program): Suspect[] {
  return arraysIn(step).flatMap((array) => {
    const [dim] = variables.get(array.identity)?.dimensions ?? [];
    const bounds = dim ? dim.variable.parts.map(constantOf) : array.parts.map(() => dialect.defaultBound);
    const fits = (part: Expression, index: number): boolean => {
      const value = constantOf(part) ?? 0;
      return value > 0 && value <= (bounds[index] ?? 0);
    };
    if (bounds.length === array.parts.length && array.parts.every(fits)) return [];
    const limit = dim
      ? `line ${dim.step.line.number} has DIM ${quote(dim.step.line, dim.variable)}`
      : dialect.defaultBound
        ? `with no DIM, its subscripts go only to ${dialect.defaultBound}`
        : "it is not that long";
    return { span: array, message: `${quote(step.line, array)} is outside ${array.name.text}: ${limit}` };
  });
}

function strayReturn(step: Step, program: Program): string {
  const calls = program.steps.filter(isCall).flatMap(({ jumps }) => jumps.flatMap(({ line }) => line ?? []));
  const entry = calls.reduce((latest, line) => (line <= (step.line.number ?? 0) ? Math.max(latest, line) : latest), -1);
  const start = program.steps.find(({ line }) => line.number === entry);
  const before = start && program.steps[start.index - 1];
  const runsOn = before && reachedFrom(program, [before.index], (each) => each === before).has(start.index);
  const how = runsOn
    ? `line ${before.line.number} runs on into the subroutine at ${entry}, and may need an END or a GOTO`
    : "a GOTO may stand where a GOSUB was meant";
  return `RETURN was reached without a GOSUB: ${how}`;
}

function memory(step: Step, program: Program): Suspect[] {
  const { text, data, memory } = budgetOf(program);
  if (isCall(step) && text + data < memory) return nesting(step, program);
  if (step.targets.length === 0) return [];
  const sizes = `the program takes ${text} of ${memory} bytes, and its variables about ${data} more, without their strings`;
  return [
    { span: step, message: `memory ran out: ${sizes}${expansionAdvice(program, Math.max(text + data, memory + 1))}` },
  ];
}

const nesting: Search = (step, program) => [
  ...at(
    "GOSUB,ON GOSUB",
    () => "too many GOSUBs are open: a subroutine calls itself, or is left by GOTO and not by RETURN",
  )(step, program),
  ...at("FOR", () => "too many loops are open: one is left by GOTO before its NEXT has ended it")(step, program),
];

function unset(step: Step, program: Program, wanted: (identity: string) => boolean): Suspect[] {
  const counters = step.keyword === "NEXT" ? step.targets : [];
  const firstSet = ({ identity }: Variable) => {
    const { sets = [], dimensions = [] } = program.variables.get(identity) ?? {};
    return identity.endsWith("(") ? dimensions[0] : (sets[0] ?? dimensions[0]);
  };
  const lateness = (variable: Variable): number => firstSet(variable)?.step.index ?? program.steps.length;
  return [...new Set([...variablesOf(step), ...counters, ...arraysIn(step)])]
    .filter(({ identity }) => wanted(identity))
    .sort((a, b) => lateness(b) - lateness(a))
    .slice(0, 1)
    .map((variable) => {
      if (isNeverSet(variable.identity, program)) return unsetReport({ step, variable }, program);
      const line = firstSet(variable)?.step.line.number;
      const cause = line === undefined ? "has no DIM" : `is not set yet: line ${line}, which sets it, had not run`;
      return { span: variable, message: `${quote(step.line, variable)} ${cause}` };
    });
}

function badItem({ data, line, keyword, targets }: Step): Suspect[] {
  if (keyword === "READ") return targets.map((span) => ({ span, message: "the next DATA item is of the other type" }));
  const items = data.filter(({ type }) => type !== "number");
  return items.map((span) => ({ span, message: `READ asked for a number, and came to ${quote(line, span)}` }));
}

const wholeValue = (line: Line, step: Step, complaint: string): Suspect[] =>
  step.values
    .filter(({ parts }) => parts.length > 0)
    .map((span) => ({ span, message: `${quote(line, span)} ${complaint}` }));

export const SEARCHES: Readonly<Record<Cause, Search>> = {
  syntax: badItem,
  type: badItem,
  division,
  quantity,
  subscript,
  memory,
  nesting,
  missingLine: (step, program) => [
    ...badJumps(step, program),
    ...step.jumps.flatMap((span) =>
      span.line === undefined ? { span, message: `${quote(step.line, span)} gave no line's number` } : [],
    ),
  ],
  nextWithoutFor: at(
    "NEXT",
    (step) => `${quote(step.line, step)} has no open loop: its FOR was jumped over, or has ended`,
  ),
  forWithoutNext: at("FOR", () => "the loop starts past its limit, and has no NEXT to go on from"),
  returnWithoutGosub: at("RETURN", strayReturn),
  outOfData: at(
    "READ",
    (_, program) =>
      `READ went past the end of DATA, which holds ${plural(itemCount(program), "item")}: some may be missing, or a RESTORE`,
  ),
  overflow: (step, program) => [
    ...division(step, program),
    ...wholeValue(step.line, step, "came to a number too big for the machine"),
  ],
  dimensionedTwice: at("DIM", () => "the array is there already: this DIM ran twice, or the array was used before it"),
  longString: at("LET,INPUT,PRINT", () => "the string grew longer than there is room for"),
  missingFunction: (step, program) => unset(step, program, (identity) => identity.startsWith("FN ")),
  unsetVariable: (step, program) => unset(step, program, (identity) => !identity.startsWith("FN ")),
  missingEnd: (step) => [
    { span: step, message: "the run went past this last line, and this BASIC needs an END there" },
  ],
  offScreen: at("PRINT", () => "there is no room on the screen for this: it has 22 rows, and needs a CLS or a SCROLL"),
};
