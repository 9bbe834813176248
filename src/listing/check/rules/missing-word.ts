/** A keyword that other BASICs let one leave out: `LET`, or the `GOTO` after `THEN`. */
import { parseLine } from "../../syntax/parse-line.ts";
import { type Diagnosis, replacing } from "../rule.ts";

export const missingWord: Diagnosis = (line, { dialect }) => {
  const { fault, to: end = 0 } = line.statements.find((statement) => statement.fault) ?? {};
  if (!fault) return undefined;
  const spot = { from: fault.from, to: fault.from };
  for (const word of ["LET", "GOTO", "THEN"]) {
    const text = /\w/.test(line.text.charAt(fault.from - 1)) ? ` ${word} ` : `${word} `;
    const isJump = /^\d+ *(?::|$)/.test(line.text.slice(fault.from));
    if (isJump !== (word === "GOTO")) continue;
    const { faults } = parseLine(line.text.slice(0, spot.from) + text + line.text.slice(spot.from), dialect);
    if (faults.some(({ from }) => from <= end + text.length)) continue;
    return {
      rule: "syntax",
      span: fault,
      message: `${dialect.title} needs ${word} here`,
      fix: replacing(line, spot, text),
    };
  }
  return undefined;
};
