/** A keyword that other BASICs let one leave out: `LET`, or the `GOTO` after `THEN`. */
import { parseLine } from "../../syntax/parse-line.ts";
import { type Diagnosis, replacing } from "../rule.ts";

export const missingWord: Diagnosis = (line, { dialect }) => {
  const [fault] = line.faults;
  if (!fault) return undefined;
  const spot = { from: fault.from, to: fault.from };
  for (const word of ["LET", "GOTO", "THEN"]) {
    const text = `${word} `;
    const isJump = /^\d/.test(line.text.slice(fault.from));
    if (isJump !== (word === "GOTO")) continue;
    const { faults } = parseLine(line.text.slice(0, spot.from) + text + line.text.slice(spot.from), dialect);
    if (faults.length >= line.faults.length) continue;
    return {
      rule: "syntax",
      span: fault,
      message: `${dialect.title} needs ${word} here`,
      fix: replacing(line, spot, text),
    };
  }
  return undefined;
};
