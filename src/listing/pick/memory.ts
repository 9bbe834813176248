/** Whether a listing fits a machine, and with which expansion. */
import type { Dialect, ParsedLine } from "../dialects/index.ts";
import { nodesOf, type Variable } from "../syntax/tree.ts";

/** For the strings that a program builds as it runs. */
const ROOM_FOR_STRINGS = 200;
/** For an array whose size is worked out at run time. */
const UNKNOWN_BOUND = 20;

function bytesOfVariables(lines: readonly ParsedLine[], { limits, defaultBound = 1 }: Dialect): number {
  const sizes = new Map<string, number>();
  const note = ({ identity, name, parts }: Variable, isDimensioned: boolean): void => {
    const bounds = parts.map((part) =>
      !isDimensioned ? defaultBound : part.kind === "number" ? part.value : UNKNOWN_BOUND,
    );
    if (isDimensioned || !sizes.has(identity)) sizes.set(identity, limits.bytesOfVariable(name.text, bounds));
  };
  for (const { keyword, targets, values } of lines.flatMap(({ statements }) => statements)) {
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
