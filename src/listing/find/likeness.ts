/** How much one row looks like a line of BASIC, on any of the machines. Most rows can be told without a parse. */

import { DIALECTS, type ParsedLine, parseLine } from "../dialects/index.ts";
import { LONGEST_JUDGED } from "../limits.ts";

export type Likeness =
  /** A numbered line of BASIC, perhaps with a slip in it. */
  | "code"
  /** Numbered, and could be either. */
  | "doubtful"
  /** Numbered words. */
  | "english"
  /** A number and nothing else. */
  | "number"
  /** Starts with a number as a date, a list or a table does. */
  | "figures"
  | "unnumbered";

const bare = (keyword: string): string => keyword.replace(/\W/g, "");
const KEYWORDS = new Set([...DIALECTS.flatMap(({ lexicon }) => lexicon.keywords.map(bare)), "SUB", "RANDOMIZE"]);
const STATEMENTS = new Set(DIALECTS.flatMap(({ grammar }) => Object.keys(grammar.statements).map(bare)));
STATEMENTS.delete("ELSE");

const NUMBERED = /^\s*(\d[\d ]*)(.*)/s;
const ASSIGNMENT = /^[a-z][a-z\d]*[$%]? *(?:\([^=]{1,60}\) *)?=/i;
const TEXT = /"[^"]*"?|REM.*|DATA[^:]*/gis;
/** English has few of these. */
const CODE_SIGN = /["=$<>]/;

export const numberOf = (text: string): number => Number.parseInt(text, 10);

/** A line less its strings, remarks and data. Their opening quotes and keywords stay. */
export const codeOf = (text: string): string =>
  text.replace(TEXT, (each) => (each.startsWith('"') ? '""' : (/^(?:REM|DATA)/i.exec(each)?.[0] ?? "")));

export const endsInString = (text: string): boolean =>
  /^"[^"]*$/.test(text.slice(0, LONGEST_JUDGED).match(TEXT)?.at(-1) ?? "");

/** Whether the text starts with a statement's keyword, even run on into more letters, or with an assignment. */
export function opensStatement(body: string): boolean {
  const start = body.slice(0, 9).toUpperCase();
  for (let length = 2; length <= start.length; length++) if (STATEMENTS.has(start.slice(0, length))) return true;
  return body.startsWith("?") || ASSIGNMENT.test(body);
}

/** How often two words that are no keywords stand side by side, which they hardly ever do in BASIC. */
export function wordPairsIn(text: string): number {
  let pairs = 0;
  let before = "";
  for (const piece of codeOf(text.slice(0, LONGEST_JUDGED)).toUpperCase().split(" ")) {
    const [, word = "", stop] = /^[(']?([A-ZÀ-ӿ']+)([.,!?)]*)$/.exec(piece) ?? [];
    const isPlain = word !== "" && !KEYWORDS.has(word);
    if (isPlain && before !== "" && Math.max(before.length, word.length) > 2) pairs++;
    before = isPlain && !stop ? word : "";
  }
  return pairs;
}

const isFaultless = ({ faults, statements }: ParsedLine): boolean =>
  faults.length === 0 && statements.length > 0 && statements.every(({ ignored }) => !ignored);

const MOST_REMEMBERED = 4096;

/** Several steps ask about the same row, and a parse is slow. */
function remembering<T>(judge: (text: string) => T): (text: string) => T {
  const answers = new Map<string, T>();
  return (text) => {
    if (text.length > LONGEST_JUDGED) return judge(text);
    if (answers.size === MOST_REMEMBERED) answers.clear();
    if (!answers.has(text)) answers.set(text, judge(text));
    return answers.get(text) as T;
  };
}

/** Two machines may share one. */
const GRAMMARS = [...new Map(DIALECTS.map((dialect) => [dialect.grammar, dialect])).values()];

/** Whether some machine can make sense of every part of the line. */
export const isSound = remembering(
  (line) => line.length <= LONGEST_JUDGED && GRAMMARS.some((dialect) => isFaultless(parseLine(line.trim(), dialect))),
);

/** Whether a line stops where more should follow, though Microsoft's BASIC may not mind. */
export function dangles(line: string): boolean {
  if (endsInString(line)) return true;
  if (/DATA[^:]*, *$/i.test(line.slice(0, LONGEST_JUDGED).replace(/"[^"]*"|REM.*/gi, '""'))) return true;
  return /(?:THEN|GO ?TO|GO ?SUB|ELSE|:|GO(?:TO|SUB)[\d ,]*,)$/i.test(codeOf(line).trimEnd().slice(-80));
}

function judge(row: string): Likeness {
  const text = row.slice(0, LONGEST_JUDGED);
  const body = NUMBERED.exec(text)?.[2]?.trimEnd();
  if (body === undefined) return "unnumbered";
  if (body === "") return /\d +\d/.test(text) ? "figures" : "number";
  if (!/^[a-zÀ-ӿ?:{]/i.test(body) || /^:\d/.test(body)) return "figures";

  const statement = body.replace(/^[: ]+/, "");
  const [word = ""] = /^[a-z]*/i.exec(statement) ?? [];
  const isKeyword = STATEMENTS.has(word.toUpperCase());
  const isSentence = /^[A-Z][a-z]+\b/.test(statement);
  const code = codeOf(statement);
  const hasSign = CODE_SIGN.test(code);
  const pairs = wordPairsIn(statement);

  if (statement === "") return "code";
  if (opensStatement(statement)) {
    const isPlainly = hasSign ? !isSentence : isKeyword && word === word.toUpperCase();
    if (isPlainly && pairs === 0) return "code";
    if (isSound(text)) {
      if (!hasSign && pairs > 0 && /[a-z]/.test(code)) return "english";
      const isWords = word.toUpperCase() === "DATA" ? !/[\d,]/.test(statement) : !isKeyword && !/[\d:(]/.test(code);
      return hasSign || !(isWords || isSentence || pairs > 0) ? "code" : "doubtful";
    }
  } else if (/^[a-zÀ-ӿ ]{3,}[.!?]?$/i.test(statement)) return "english";
  return pairs > (hasSign ? 1 : 0) || (isSentence && !hasSign) ? "english" : "doubtful";
}

const judged = remembering(judge);

export const likenessOf = (row: string): Likeness => (/^\s*\d/.test(row) ? judged(row) : "unnumbered");

export const isCode = (row: string): boolean => likenessOf(row) === "code";
