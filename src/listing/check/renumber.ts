/** Gives a listing's lines new numbers, and its jumps with them. */
import { dialectOf } from "../dialects/index.ts";
import type { ListingLine } from "../listing.ts";
import type { Span } from "../syntax/tree.ts";
import type { Finding } from "./finding.ts";
import { goesTo } from "./flow.ts";
import { findingOf } from "./placing.ts";
import { type Line, lineFrom, programOf } from "./program.ts";
import { numberOf, quote, type Report, reporters } from "./rule.ts";

export interface Renumbered {
  /** One for each that was given. One that has changed has lost its keys and its checksum. */
  readonly lines: ListingLine[];
  /** The jumps that could not be followed, at their old places and with their old line numbers. */
  readonly warnings: Finding[];
}

const { warning } = reporters("renumber");

/** Throws a `RangeError` if the numbers would not fit the machine. */
export function renumber(listing: readonly ListingLine[], machine: string, { start = 10, step = 10 } = {}): Renumbered {
  const program = programOf(listing, dialectOf(machine));
  const { limits, title, jumpsToNextLine } = program.dialect;
  const old = [...new Set(program.given.flatMap(({ number }) => number ?? []))].sort((a, b) => a - b);
  const numbers = new Map(old.map((number, index) => [number, start + index * step]));
  const last = start + (old.length - 1) * step;
  if (![start, step].every(Number.isInteger) || step < 1 || start < limits.firstLine || last > limits.lastLine) {
    throw new RangeError(
      `The numbers from ${start} in steps of ${step} do not fit ${title}'s ${limits.firstLine} to ${limits.lastLine}.`,
    );
  }
  const reports: Report[] = [];

  function changesIn(line: Line): (Span & { number: number })[] {
    const own = numbers.get(line.number ?? -1);
    if (own === undefined) return [];
    const changes = [{ ...numberOf(line), number: own }];
    for (const statement of line.statements) {
      if (statement.fault) reports.push(warning(line, statement, "this does not parse, so a jump in it may be missed"));
      const takesNext = jumpsToNextLine || goesTo(statement).length === 0;
      for (const jump of statement.jumps) {
        const target = jump.line !== undefined && takesNext ? lineFrom(program, jump.line) : jump.line;
        const pastTheEnd = takesNext && last < limits.lastLine ? last + 1 : undefined;
        const number = target === undefined ? pastTheEnd : numbers.get(target);
        if (jump.line === undefined)
          reports.push(warning(line, jump, `${quote(line, jump)} is computed, and has to be changed by hand`));
        else if (number !== undefined) changes.push({ ...jump, number });
        else if (jump.to > jump.from)
          reports.push(warning(line, jump, `there is no line ${jump.line}, so this jump is left as it is`));
      }
    }
    return changes;
  }

  const texts = new Map(
    program.given.map((line) => [
      line.text,
      changesIn(line).reduceRight(
        (text, { from, to, number }) => text.slice(0, from) + number + text.slice(to),
        line.text,
      ),
    ]),
  );
  const lines = listing.map((line) => {
    const text = texts.get(line.text) ?? line.text;
    return text === line.text ? line : { fileLine: line.fileLine, text };
  });
  return { lines, warnings: reports.map((report) => findingOf(report, [])) };
}
