/** Puts together the lines that a screen, a column or a mailer has wrapped. */
import { dangles, endsInString, isSound, likenessOf, numberOf, opensStatement, wordPairsIn } from "./likeness.ts";
import { isBlank, type Row, runsOf, type Unwrapper } from "./row.ts";

/** Enough for the longest line on the narrowest screen, with its keys spelled out. */
const MOST_ROWS = 24;
const SCREEN_WIDTHS = [22, 32, 40, 64, 72, 80];
const NARROWEST = 20;

/** What the machine or its user put on the screen after a listing. */
const PROMPT = /^\s*(?:[>\]]?(?:RUN|LIST|NEW)|READY\.?|OK|[>\]])\s*$/i;
/** No line, and no sentence, starts like this. */
const GOES_ON = /^\s*(?:[:;,](?!-?\))|[-+*/=<>)][^-=* ]|(?:THEN|ELSE|AND|OR|TO|STEP)(?![a-z]))/;
const IN_TEXT = /REM|DATA[^:]*$/i;
const NUMBERS = /^[-\d., ]*,[-\d., ]*$/;

/** What a page shows of how it was wrapped. */
interface Page {
  /** Of the longest row that starts a line. */
  readonly width: number;
  /** Whether rows are cut at that width, wherever that falls, rather than at a space. */
  readonly isCut: boolean;
  /** Whether some line is plainly unfinished at the end of its row. */
  readonly wraps: boolean;
}

const widthOf = ({ text }: Row): number => text.trimEnd().length;
const indentOf = ({ text }: Row): number => text.length - text.trimStart().length;
const isUnfinished = (line: string): boolean => dangles(line) || !isSound(line);
const isInText = (line: string): boolean => IN_TEXT.test(line.replace(/"[^"]*"/g, ""));
const endsInBackslash = ({ text }: Row): boolean => text.endsWith("\\") && !text.endsWith("\\\\");

/** Rows with small letters do not carry on a line in capitals, unless it is in the middle of a string. */
const changesCase = (line: string, { text }: Row): boolean =>
  !/[a-z]/.test(line.replace(/\{[^{}]*\}?/g, "")) && /^[^"{}]*[a-z]{2}[^}]*$/.test(text.split('"', 1)[0] ?? "");

/** A cut can fall so that the next row looks like a line: `GOTO 1`, `00:PRINT`. Its number then gives it away. */
function startsLine(row: Row, before: Row | undefined, lastNumber: number): boolean {
  if (row.ruling) return row.ruling !== "join";
  if (likenessOf(row.text) !== "code") return false;
  if (!before || before.closesLine || isBlank(before) || /^\s*\d+ +(?![ :])/.test(row.text)) return true;
  const isFull = SCREEN_WIDTHS.includes(widthOf(before));
  if (!/^\s*\d+ *:/.test(row.text)) return !isFull || numberOf(row.text) > lastNumber;
  const isBareColon = /^\s*\d+ *:\s*$/.test(row.text) || /^\s*\d+ /.test(row.text);
  return isBareColon || !(isFull || dangles(before.text) || indentOf(row) > indentOf(before) + 2);
}

/** Each group is a row that starts a line, if there is one, and all the rows up to the next. */
function groupsOf(rows: readonly Row[]): Row[][] {
  let lastNumber = -1;
  return runsOf(rows, (before, row) => {
    if (likenessOf(before.text) === "code" && lastNumber < 0) lastNumber = numberOf(before.text);
    const starts = !row.out && startsLine(row, before, lastNumber);
    // A line with a slip in its first word has its own wrapped rows.
    const mayStart = !starts && !row.ruling && isBlank(before) && likenessOf(row.text) === "doubtful";
    if (starts) lastNumber = numberOf(row.text);
    return !starts && !mayStart;
  });
}

const mayFollow = (row: Row | undefined): row is Row =>
  row !== undefined && !row.out && (!isBlank(row) || row.closesLine === true) && !PROMPT.test(row.text);

function measure(groups: readonly Row[][]): Page {
  const lines = groups.filter(([head]) => head && likenessOf(head.text) === "code") as [Row, ...Row[]][];
  const width = lines.reduce((widest, [head]) => Math.max(widest, widthOf(head)), 0);
  const followed = lines.filter(([, next]) => mayFollow(next) && widthOf(next) <= width).map(([head]) => head);
  const full = followed.filter((head) => widthOf(head) === width).length;
  const wraps = followed.some(({ text }) => isUnfinished(text));
  const isLikely = SCREEN_WIDTHS.includes(width) ? full > 0 : full > 1 && wraps && width >= NARROWEST;
  return { width, wraps, isCut: isLikely && full >= 0.6 * followed.length };
}

/** The ways in which `row` may attach to the line so far, the likeliest first. */
function joinings(line: string, last: Row, row: Row, page: Page, isFolded: boolean): string[] {
  if (endsInBackslash(last)) return [line.slice(0, -1) + row.text];
  const [head, rest] = [line.trimEnd(), row.text.trimStart()];
  const isAtWidth = page.isCut && widthOf(last) >= page.width - 1;
  // A screen's rows lose the spaces at their ends.
  if (isAtWidth) return [head + " ".repeat(page.width - widthOf(last)) + (indentOf(row) > 2 ? rest : row.text)];
  const [tight, spaced] = [head + rest, `${head} ${rest}`];
  if (isFolded || head.endsWith("}") || rest.startsWith("{")) return [tight];
  if (endsInString(head)) return [/\{[^}]*$/.test(head) && !/\d$/.test(head) ? tight : spaced];
  return /[\w$]$/.test(head) && /^\w/.test(rest) ? [spaced, tight] : /REM/i.test(head) ? [spaced] : [tight];
}

/** Whether the layout alone says that `row` goes on from `last`, whatever the two make together. */
function isLaidOutAsRest(line: string, head: Row, last: Row, row: Row, page: Page): boolean {
  if (row.ruling === "join" || endsInBackslash(last)) return true;
  if (changesCase(line, row) && !endsInString(line)) return false;
  const isCutOff = page.isCut && widthOf(last) === page.width && widthOf(row) <= page.width;
  if (isCutOff && (page.wraps || isInText(line))) return true;
  const isWords = !endsInString(line) && !isInText(line) && wordPairsIn(row.text) > 1;
  return indentOf(row) > indentOf(head) + 1 && !isWords && !/^\s*\d+ +[,a-z]/i.test(row.text);
}

/** Whether there is a reason to join two rows that make a sound line together. */
function invitesRest(line: string, last: Row, row: Row, page: Page): boolean {
  if (endsInString(line)) return true;
  if (changesCase(line, row)) return false;
  const [word = ""] = row.text.trim().split(" ", 1);
  const isFull = widthOf(last) + 1 + word.length > page.width && widthOf(row) <= page.width;
  const isWrapped = isFull && (page.wraps || page.isCut) && likenessOf(row.text) !== "number";
  if (!isInText(line)) return isUnfinished(line) || GOES_ON.test(row.text) || isWrapped;
  const isData = !/REM/i.test(line);
  return (
    isWrapped || (isData && (dangles(line) || /^\s*,/.test(row.text)) && (NUMBERS.test(row.text) || isListed(row)))
  );
}

const isListed = ({ text }: Row): boolean => wordPairsIn(text) < 2 || text.includes(",");

/** A line, and how many of the group's rows it takes. A row that leaves it unsound counts if a later one mends it. */
function longestLine(group: readonly Row[], page: Page): { text: string; count: number } {
  const [head, ...rest] = group as [Row, ...Row[]];
  const closing = group.slice(0, MOST_ROWS).findIndex((row) => row.closesLine || !mayFollow(row));
  const isFolded = group[closing]?.closesLine === true;
  let best = { text: head.text, count: 1 };
  let [line, last] = [head.text, head];
  for (const [index, row] of rest.entries()) {
    if (row.ruling !== "join" && (index >= MOST_ROWS || last.closesLine || !mayFollow(row))) break;
    const isSure = isFolded || isLaidOutAsRest(line, head, last, row, page);
    if (!isSure && !invitesRest(line, last, row, page)) break;
    const candidates = joinings(line, last, row, page, isFolded);
    const sound = candidates.find(isSound);
    [line, last] = [sound ?? candidates[0] ?? line, row];
    const isMended = sound !== undefined && !endsInString(line);
    if (isSure || isMended) best = { text: line, count: index + 2 };
  }
  return best;
}

export const joinWrapped: Unwrapper = (rows, ledger) => {
  const groups = groupsOf(rows);
  const page = measure(groups);

  function linesOf(group: readonly Row[]): Row[] {
    const lines: Row[] = [];
    for (let at = 0; at < group.length; ) {
      const head = group[at] as Row;
      const isLine = !head.out && at + 1 < group.length && /^\s*\d+ *[a-z?]/i.test(head.text);
      const mayWrap = isLine && (at === 0 || head.ruling || opensStatement(head.text.replace(/^[\d ]+/, "")));
      const rest = mayWrap && likenessOf(head.text) !== "english" ? group.slice(at, at + MOST_ROWS + 1) : [head];
      const { text, count } = longestLine(rest, page);
      const parts = rest.slice(1, count);
      const isQuiet = parts.at(-1)?.closesLine || endsInBackslash(head);
      for (const part of parts) {
        ledger.change(part, { clause: `joined to line ${numberOf(text)}, as the rest of a wrapped line`, isQuiet });
      }
      if (count > 1) ledger.change(head, { clause: "the rest of it joined on from below", isQuiet: true });
      lines.push(count > 1 ? { ...head, text, checksum: parts.at(-1)?.checksum ?? head.checksum, parts } : head);
      at += count;
    }
    return lines;
  }

  return groups.flatMap(linesOf);
};
