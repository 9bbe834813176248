/** A line that does not parse, but would after one of the usual slips of typing and scanning is undone. */
import type { Line, Program } from "../program.ts";
import { bestOf, brackets, hasOpenString, quotes, type Repair, swaps } from "../repairs.ts";
import { type Diagnosis, replacing } from "../rule.ts";

function mended(repairs: Iterable<Repair>, line: Line, program: Program): ReturnType<Diagnosis> {
  const distance = ({ from }: Repair): number => Math.abs(from - (line.faults[0]?.from ?? 0));
  const [nearest, ...others] = bestOf(repairs, line, program).sort((a, b) => distance(a) - distance(b));
  if (!nearest) return undefined;
  if (others.length === 0)
    return { rule: "slip", span: nearest, message: nearest.message, fix: replacing(line, nearest, nearest.text) };
  return { rule: "slip", span: nearest, message: `${nearest.message}, here or at another place in the line` };
}

export const lostQuote: Diagnosis = (line, program) =>
  hasOpenString(line) ? mended(quotes(line), line, program) : undefined;

export const slip: Diagnosis = (line, program) => mended([...swaps(line, program), ...brackets(line)], line, program);
