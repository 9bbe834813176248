/** A letter for a digit in a line's own number, which puts the line elsewhere or leaves it out. */
import { parseLine } from "../../syntax/parse-line.ts";
import { asDigits, DIGIT_LIKE } from "../look-alikes.ts";
import type { Line, Program } from "../program.ts";
import { type Rule, replacing, reporters } from "../rule.ts";

const HEAD = new RegExp(`^( *)([${DIGIT_LIKE}]{1,5})`);

/** A sentence may start with "I" or "So" too, but has small letters. */
function startsAsNumber(row: string): boolean {
  const head = HEAD.exec(row)?.[0];
  return head !== undefined && (/\d/.test(head) || !/[a-km-z]/.test(row.split('"', 1)[0] ?? ""));
}

/** The lines, and those rows between them that were left out but start as a number might. */
function withLeftOut({ given, rows }: Program): Line[] {
  const taken = new Set(given.map(({ fileLine }) => fileLine));
  const leftOut = rows.flatMap((text, index) =>
    !taken.has(index + 1) && startsAsNumber(text)
      ? { fileLine: index + 1, text, number: undefined, tokens: [], statements: [], faults: [] }
      : [],
  );
  return [...given, ...leftOut].sort((a, b) => a.fileLine - b.fileLine);
}

export const mistypedLineNumber: Rule = function* (program) {
  const lines = withLeftOut(program);
  let before = -1;
  for (const [index, line] of lines.entries()) {
    const [, indent = "", head = ""] = HEAD.exec(line.text) ?? [];
    const isInPlace = line.number !== undefined && line.number > before && line.faults.length === 0;
    const following = lines[index + 1]?.number ?? 0;
    const after = following > before ? following : Number.POSITIVE_INFINITY;
    const guesses = isInPlace ? [] : Array.from(head, (_, cut) => head.slice(0, head.length - cut));
    const word = guesses.find((each) => {
      const number = Number(asDigits(each));
      if (!(number > before && number < after)) return false;
      const { statements, faults } = parseLine(`1 ${line.text.slice(indent.length + each.length)}`, program.dialect);
      return statements.length > 0 && faults.length === 0;
    });
    const digits = word && asDigits(word);
    before = digits ? Number(digits) : (line.number ?? before);
    if (!digits) continue;
    const span = { from: indent.length, to: indent.length + word.length };
    const severity = line.number !== undefined && line.faults.length > 0 ? "error" : "warning";
    const message = `the line number ${word} has a letter for a digit, and looks as if it should be ${digits}`;
    yield reporters("slip")[severity](line, span, message, replacing(line, span, digits));
  }
};
