/** A line that a slip has made so unlike BASIC that it was left out as prose, such as `50 PRlNT`. */
import { parseLine } from "../../syntax/parse-line.ts";
import type { Line } from "../program.ts";
import { bestOf, swaps } from "../repairs.ts";
import { type Rule, replacing, reporters } from "../rule.ts";

/** Prose has longer runs of small letters than a slip makes. */
const LIKE_A_LINE = /^ *\d+ (?![^"]*[a-z]{2})/;

export const leftOutLine: Rule = function* (program) {
  const taken = new Set(program.given.map(({ fileLine }) => fileLine));
  for (const [index, text] of program.rows.entries()) {
    const isAmongLines = taken.has(index) || taken.has(index + 2);
    if (taken.has(index + 1) || !isAmongLines || !LIKE_A_LINE.test(text)) continue;
    const line: Line = { fileLine: index + 1, ...parseLine(text, program.dialect) };
    const [repair, other] = line.faults.length > 0 ? bestOf(swaps(line, program), line, program) : [];
    if (!repair || other) continue;
    yield reporters("slip").error(line, repair, repair.message, replacing(line, repair, repair.text));
  }
};
