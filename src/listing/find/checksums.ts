/** Takes the magazines' proofreader codes off their lines, and keeps them for checking. */
import { takeCodeTable } from "../proofreaders/table.ts";
import { endsInString, isCode } from "./likeness.ts";
import { ONLY_LAYOUT, type Row, type Unwrapper } from "./row.ts";

const COMPUTE_1983 = /:rem ?(\d{1,3})$/;
const COMPUTE_1986 = /^\s*([A-HJKMPQRSX]{2}) +(?=\d)/;
const AHOY = /(?:^|\s)([A-P]{2})$/;
const AHOY_SET_APART = /\s\s[A-P]{2}$/;

const count = (texts: readonly string[], pattern: RegExp): number => texts.filter((text) => pattern.test(text)).length;

function patternIn(texts: readonly string[]): RegExp | undefined {
  const [lines, capitals] = [count(texts, /^\s*\d+ *[a-z?]/i), count(texts, /^\s*\d+ *[A-Z?]/)];
  // Among small keywords, it is a remark like any other.
  if (2 * capitals > lines && count(texts, COMPUTE_1983) > 0) return COMPUTE_1983;
  const coded = texts.filter((text) => COMPUTE_1986.test(text) && isCode(text.replace(COMPUTE_1986, "")));
  if (coded.length > 0 && coded.length >= texts.filter(isCode).length) return COMPUTE_1986;
  // Two letters can also be a variable, so they are a checksum only if nearly every line has them.
  const isOnMost = (pattern: RegExp, fewest: number): boolean => count(texts, pattern) >= Math.max(fewest, 0.8 * lines);
  return isOnMost(AHOY_SET_APART, 2) || isOnMost(AHOY, 8) ? AHOY : undefined;
}

export const unwrapCodeTable: Unwrapper = (rows, ledger) => {
  const lines = takeCodeTable(rows);
  if (lines === rows) return rows;
  const kept = new Set(lines.map(({ fileLine }) => fileLine));
  const reason = { clause: "it is a proofreader's code, now set beside its line", isQuiet: true };
  for (const row of rows) if (!kept.has(row.fileLine)) ledger.leaveOut(row, reason);
  return lines;
};

export const unwrapChecksums: Unwrapper = (rows, ledger) => {
  const texts = rows.map(({ text }) => text.trimEnd());
  const pattern = patternIn(texts);
  if (!pattern) return rows;
  return rows.map((row, index): Row => {
    const text = texts[index] ?? "";
    const checksum = pattern.exec(text)?.[1];
    const foldsInString = pattern === AHOY && /^\s*\d/.test(text) && endsInString(text) && !AHOY_SET_APART.test(text);
    if (checksum === undefined || foldsInString) return row;
    ledger.change(row, { clause: `the proofreader's code ${checksum} set aside`, isQuiet: true });
    const rest = text.replace(pattern, "").trimEnd();
    if (rest === "") ledger.leaveOut(row, ONLY_LAYOUT);
    return { ...row, text: rest, checksum, closesLine: pattern !== COMPUTE_1986 };
  });
};
