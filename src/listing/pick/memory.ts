/** Whether a listing fits a machine, and with which expansion. */
import { DIALECTS, type Dialect, type ParsedLine } from "../dialects/index.ts";
import { type Expression, nodesOf, type Variable } from "../syntax/tree.ts";

/** For the strings that a program builds as it runs. */
const ROOM_FOR_STRINGS = 200;
/** For an array whose size is worked out at run time. */
const UNKNOWN_BOUND = 20;

function bytesOfVariables(lines: readonly ParsedLine[], { limits, defaultBound = 1 }: Dialect): number {
  const sizes = new Map<string, number>();
  /** The numbers that variables are set to, since `N=100:DIM A(N)` is common. */
  const settings = new Map<string, number>();
  const boundOf = (part: Expression): number =>
    part.kind === "number" ? part.value : (part.kind === "variable" && settings.get(part.identity)) || UNKNOWN_BOUND;
  const note = ({ identity, name, parts }: Variable, isDimensioned: boolean): void => {
    const bounds = parts.map((part) => (isDimensioned ? boundOf(part) : defaultBound));
    if (isDimensioned || !sizes.has(identity)) sizes.set(identity, limits.bytesOfVariable(name.text, bounds));
  };
  for (const { keyword, targets, values } of lines.flatMap(({ statements }) => statements)) {
    if (keyword === "LET" && targets[0] && values[0]?.kind === "number")
      settings.set(targets[0].identity, values[0].value);
    for (const target of targets) note(target, keyword === "DIM");
    // Reading an array makes it too.
    for (const node of values.flatMap(nodesOf))
      if (node.kind === "variable" && node.parts.length > 0) note(node, false);
  }
  return [...sizes.values()].reduce((sum, size) => sum + size, 0);
}

export function bytesNeeded(lines: readonly ParsedLine[], dialect: Dialect): number {
  const program = [...new Map(lines.map((line) => [line.number, line])).values()];
  const text = program.reduce((sum, line) => sum + dialect.limits.bytesOf({ ...line, fileLine: 0 }), 0);
  return text + bytesOfVariables(program, dialect) + ROOM_FOR_STRINGS;
}

/** The first of `expansions` that has the room, or else undefined. "" is none. */
export function firstWithRoom(bytes: number, { limits }: Dialect, expansions: readonly string[]): string | undefined {
  return expansions.find((expansion) => bytes <= (limits.memory.get(expansion) ?? 0));
}

const mostMemory = ({ limits }: Dialect): number => Math.max(...limits.memory.values());

/** What is too large for this machine is no better off on another. */
export const isRoomiest = (dialect: Dialect): boolean => mostMemory(dialect) === Math.max(...DIALECTS.map(mostMemory));
