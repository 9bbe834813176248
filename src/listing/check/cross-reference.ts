/** Where each variable of a listing is set and read. */
import { dialectOf } from "../dialects/index.ts";
import type { Range } from "./finding.ts";
import { programOf, type Use } from "./program.ts";

export interface Mention extends Range {
  /** The number of its line. */
  readonly line: number;
}

export interface References {
  /** Every spelling that the machine takes for this name, such as `SPEED` and `SPACE`. */
  readonly names: readonly string[];
  readonly dimensions: readonly Mention[];
  readonly sets: readonly Mention[];
  readonly reads: readonly Mention[];
}

function mentionOf({ step: { line }, variable: { name } }: Use): Mention {
  return { line: line.number ?? 0, fileLine: line.fileLine, column: name.from + 1, endColumn: name.to + 1 };
}

/** By identity, and without the functions. */
export function crossReference(rows: readonly string[], machine: string): Map<string, References> {
  const lines = rows.map((text, index) => ({ text, fileLine: index + 1 }));
  const variables = [...programOf(lines, dialectOf(machine)).variables].filter(([name]) => !name.startsWith("FN "));
  return new Map(
    variables.map(([identity, { dimensions, sets, reads }]) => [
      identity,
      {
        names: [...new Set([...dimensions, ...sets, ...reads].map(({ variable }) => variable.name.text))],
        dimensions: dimensions.map(mentionOf),
        sets: sets.map(mentionOf),
        reads: reads.map(mentionOf),
      },
    ]),
  );
}
