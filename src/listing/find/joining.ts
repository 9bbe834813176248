/** Puts together the lines that a screen, a column or a mailer has wrapped. */
import { dangles, endsInString, isSound, likenessOf, numberOf, opensStatement, wordPairsIn } from "./likeness.ts";
import { isBlank, type Row, runsOf, type Unwrapper } from "./row.ts";

/** Enough for the longest line on the narrowest screen, with its keys spelled out. */
const MOST_ROWS = 24;
const SCREEN_WIDTHS = [22, 32, 40, 64, 72, 80];
const NARROWEST = 20;
/** By how much a column may be wider than any row that starts a line in it. */
const RAGGED_EDGE = 10;
const FEWEST_EVEN = 4;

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
  /** Whether the rows that go on start at the left edge, so that any spaces there belong to the line. */
  readonly isScreen: boolean;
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
  const likeness = likenessOf(row.text);
  // A wrap may have left too little of it to judge.
  if (likeness === "doubtful")
    return numberOf(row.text) > lastNumber && opensStatement(/^\d+ (.*)/.exec(row.text)?.[1] ?? "");
  if (likeness !== "code") return false;
  if (!before || before.closesLine || isBlank(before) || /^\s*\d+ +(?![ :])/.test(row.text)) return true;
  const isFull = SCREEN_WIDTHS.includes(widthOf(before));
  if (!/^\s*\d+ *:/.test(row.text)) return !isFull || numberOf(row.text) > lastNumber;
  if (isFull && (dangles(before.text) || numberOf(row.text) <= lastNumber)) return false;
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
  const followed = lines.filter(([, next]) => mayFollow(next) && widthOf(next) <= width) as [Row, Row][];
  const wraps = followed.some(([head, next]) => isUnfinished(head.text) || GOES_ON.test(next.text));
  const full = followed.filter(([head]) => widthOf(head) === width);
  const nearlyFull = followed.filter(([head]) => widthOf(head) >= width - 1);
  const isScreen = SCREEN_WIDTHS.includes(width) && full.some(([, next]) => indentOf(next) <= 2);
  const cutsWord = ([head, next]: [Row, Row]): boolean =>
    isSound(head.text + next.text.trim()) && !isSound(`${head.text} ${next.text.trim()}`);
  // Wrapped at spaces, a few rows may still come out even.
  const isEven = width >= NARROWEST && wraps && (full.length >= FEWEST_EVEN || full.some(cutsWord));
  return { width, wraps, isScreen, isCut: (isScreen || isEven) && nearlyFull.length >= 0.75 * followed.length };
}

/** The ways in which `row` may attach to the line so far, the likeliest first. */
function joinings(line: string, last: Row, row: Row, page: Page, isFolded: boolean): string[] {
  if (endsInBackslash(last)) return [line.slice(0, -1) + row.text];
  const [head, rest] = [line.trimEnd(), row.text.trimStart()];
  const isAtWidth = page.isCut && (widthOf(last) >= page.width - 1 || endsInString(head));
  // A screen's rows lose the spaces at their ends.
  if (isAtWidth)
    return [
      head +
        " ".repeat(Math.max(page.width - widthOf(last), 0)) +
        (indentOf(row) > 2 && !page.isScreen ? rest : row.text),
    ];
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
  const isFull =
    widthOf(last) + 1 + word.length > page.width && (widthOf(row) <= page.width + RAGGED_EDGE || word === row.text);
  const isWrapped = isFull && (page.wraps || page.isCut) && likenessOf(row.text) !== "number";
  if (/(?:PRINT|DATA|;) *$/i.test(line) && row.text.startsWith('"')) return true;
  if (!isInText(line)) return isUnfinished(line) || GOES_ON.test(row.text) || isWrapped;
  if (isWrapped || /REM/i.test(line)) return isWrapped;
  return NUMBERS.test(row.text) ? /[,A] *$/i.test(line) || /^ *,/.test(row.text) : dangles(line) && isListed(row);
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

/** Whether `next` is worth trying on the end of `head`. */
function mayWrap(head: Row, next: Row | undefined, startsGroup: boolean): boolean {
  if (!next || head.out) return false;
  if (next.ruling === "join") return true;
  const likeness = likenessOf(head.text);
  // A line with no spaces in it moves to the next row whole, and leaves its number behind.
  if (likeness === "number") return /^\s*[a-z]\S{15}/i.test(next.text) && /[="]/.test(next.text);
  const isLine = likeness === "code" || likeness === "doubtful";
  return isLine && (startsGroup || opensStatement(head.text.replace(/^[\d ]+/, "")));
}

export const joinWrapped: Unwrapper = (rows, ledger) => {
  const groups = groupsOf(rows);
  const page = measure(groups);

  function linesOf(group: readonly Row[]): Row[] {
    const lines: Row[] = [];
    for (let at = 0; at < group.length; ) {
      const head = group[at] as Row;
      const rest = mayWrap(head, group[at + 1], at === 0) ? group.slice(at, at + MOST_ROWS + 1) : [head];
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
