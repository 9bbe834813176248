/** The machine has unshifted and shifted letters, and listings differ in which of them a capital stands for. */
import { named } from "./escapes.ts";
import { KEYWORDS, SHIFTED } from "./tokens.ts";

export type LetterCase =
  /** Keywords are small, and a capital is a shifted letter. */
  | "petcat"
  /** CBM prg Studio: keywords are capitals, but in strings a capital is a shifted letter. */
  | "studio"
  /** Every letter is unshifted. */
  | "book";

const STRING = /"[^"]*"?/g;
const TEXT = /"[^"]*"?|rem.*|data(?:"[^"]*"?|[^:"])*/gi;
const TEXT_OR_WORD = new RegExp(`${TEXT.source}|(?:(?!rem|data)[a-z])+`, "gi");
const ESCAPE = /\{[^{}]*\}/g;

const WORDS = KEYWORDS.filter((keyword) => keyword.length > 1).map((keyword) => keyword.replace(/\W/, ""));
const CAPITAL_KEYWORD = new RegExp(WORDS.join("|"), "g");
const SMALL_KEYWORD = new RegExp(`${WORDS.join("|").toLowerCase()}|[a-z][A-Z]`, "g");

const STUDIO_SIGN =
  /^!|\{(?:clear|reverse o\w+|(?:cm|sh) [^{}]+|[\w ]+\*\d+|black|white|green|blue|yellow|purple|cyan)\}/m;
const LOWER_CASE_SET = /CHR\$\( *14 *\)|\{swlc\}|53272, *23|36869, *242/i;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** Goes by the case of the keywords, and then by that of the strings. */
export function letterCaseOf(rows: readonly string[]): LetterCase {
  const lines = rows.filter((row) => /^\s*(?:[A-Z]{2} +)?\d/.test(row)).map((row) => row.replace(ESCAPE, " "));
  const keywordOnly = (text: string): string => /^(?:rem|data)/i.exec(text)?.[0] ?? " ";
  const code = lines.map((line) => line.replace(/:rem ?\d+\s*$/, "").replace(TEXT, keywordOnly)).join(" ");
  if (count(code, SMALL_KEYWORD) > count(code, CAPITAL_KEYWORD)) return "petcat";

  const strings = lines.flatMap((line) => line.match(STRING) ?? []).join("");
  const [small, capitals] = [count(strings, /[a-z]/g), count(strings, /[A-Z]/g)];
  const smallAreStrays = small === 0 || small * 4 < capitals;
  const meansTwoCases = rows.some((row) => STUDIO_SIGN.test(row) || LOWER_CASE_SET.test(row));
  return meansTwoCases && !smallAreStrays ? "studio" : "book";
}

const shiftCapitals = (text: string): string =>
  text.replace(/[A-Z]/g, (capital) => named(capital.charCodeAt(0) + SHIFTED));

/** Only a capital that cuts a keyword short is shifted, as in `pO`. The machine would drop any other. */
function shiftAbbreviations(word: string): string {
  return word.replace(/(?<=([a-z]{1,6}))[A-Z]/g, (capital, before: string) => {
    const ends = Array.from(before, (_, start) => (before.slice(start) + capital).toUpperCase());
    return ends.some((end) => WORDS.some((keyword) => keyword.startsWith(end))) ? shiftCapitals(capital) : capital;
  });
}

/** Names the capitals that stand for shifted letters. Those that are left are unshifted, like the small ones. */
export function markShifted(line: string, letterCase: LetterCase): string {
  return line.replace(TEXT_OR_WORD, (part) => {
    if (!/^(?:"|rem|data)/i.test(part)) return shiftAbbreviations(part);
    if (letterCase === "petcat" && /^(?:rem|data)/.test(part)) return shiftCapitals(part);
    return letterCase === "book" ? part : part.replace(STRING, shiftCapitals);
  });
}
