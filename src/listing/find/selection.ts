/** Which rows are the program. A row that could be either goes by its neighbours and its number. */
import type { Reason } from "../account.ts";
import { codeOf, isSound, type Likeness, likenessOf, numberOf, opensStatement, wordPairsIn } from "./likeness.ts";
import { isBlank, type Row, runsOf } from "./row.ts";

const UNNUMBERED = { clause: "it has no line number" };
const ENGLISH = { clause: "it reads as English, not BASIC" };
const FIGURES = { clause: "its number is no line number" };
const ASTRAY = { clause: "it is not clearly BASIC, and stands apart from the listing", isDoubtful: true };
const OTHER_PROGRAM = { clause: "it belongs to another, shorter program on the page" };

/** Among so many numbered sentences, one may happen to be BASIC. */
const SENTENCES_TO_A_LINE = 3;
const FEWEST_IN_A_PROGRAM = 3;

interface Candidate {
  readonly row: Row;
  readonly likeness: Likeness;
  readonly number: number;
  /** Whether a blank row comes before it. */
  readonly isSetOff: boolean;
  isKept: boolean;
}

function candidatesOf(rows: readonly Row[]): Candidate[] {
  return rows.flatMap((row, index) => {
    if (isBlank(row)) return [];
    const likeness = row.out ? "unnumbered" : likenessOf(row.text);
    const isKept = likeness === "code" || (row.ruling !== undefined && likeness !== "unnumbered");
    return {
      row,
      likeness,
      isKept,
      number: numberOf(row.text),
      isSetOff: index > 0 && isBlank(rows[index - 1] as Row),
    };
  });
}

const count = (all: readonly Candidate[], wanted: Likeness): number =>
  all.filter(({ likeness }) => likeness === wanted).length;

function isOnlyEnglish(all: readonly Candidate[]): boolean {
  const isAmongSentences = (index: number): boolean =>
    [all[index - 1], all[index + 1]].some((each) => each?.likeness === "english" || each?.likeness === "doubtful");
  const isAllAmong = all.every(
    ({ likeness, row }, index) => likeness !== "code" || (isAmongSentences(index) && !/["(]/.test(row.text)),
  );
  return count(all, "code") > 0 && isAllAmong && count(all, "english") >= SENTENCES_TO_A_LINE * count(all, "code");
}

const codeIn = ({ row }: Candidate): string => codeOf(row.text.slice(0, 200));
/** One small letter among capitals is a slip, as in `PRlNT`. */
const hasSmallWords = (each: Candidate): boolean => /[a-z]{2}/.test(codeIn(each));
const isInCaseOf = (each: Candidate, line: Candidate): boolean => !hasSmallWords(each) || /[a-z]/.test(codeIn(line));

/** Whether a row that is not plainly code is a line all the same, going by a line next to it. */
function fitsBeside(each: Candidate, line: Candidate, isParted: boolean): boolean {
  const text = each.row.text.trimEnd();
  if (each.likeness === "doubtful") return !isParted || isInCaseOf(each, line) || isSound(text);
  if (isParted) return false;
  if (each.likeness === "figures") return /^\s*\d+ +[^-\d\s]/.test(text);
  const isSentence = hasSmallWords(each) && /^[\d ]+[A-Z]|[.!?]$/.test(text);
  return each.likeness === "english" && !isSentence && isInCaseOf(each, line);
}

function jumpTargetsIn(lines: readonly Candidate[]): Set<number> {
  const lists = lines.flatMap(({ row }) => row.text.match(/(?:GO ?TO|GO ?SUB|THEN)[\d ,]+/gi) ?? []);
  return new Set(lists.flatMap((list) => list.match(/\d+/g) ?? []).map(Number));
}

/** The machine takes any numbered line, and minds only if it gets there. So what fits the sequence stays. */
function keepThoseInSequence(all: readonly Candidate[]): void {
  const lines = all.filter(({ isKept }) => isKept);
  const taken = new Set(lines.map(({ number }) => number));
  // Where every line is a paragraph, a blank row parts nothing.
  const isSpacedOut = lines.length > 1 && lines.slice(1).every(({ isSetOff }) => isSetOff);
  const [isParted, entered] = [(each: Candidate): boolean => each.isSetOff && !isSpacedOut, new Set<number>()];

  const targets = jumpTargetsIn(lines);

  let next = 0;
  for (const [index, each] of all.entries()) {
    const before = all[index - 1];
    if (each === lines[next]) next++;
    else if (each.likeness === "doubtful" && targets.has(each.number) && !taken.has(each.number)) each.isKept = true;
    else if (before?.isKept && each.likeness === "number") each.isKept = !each.isSetOff && entered.has(each.number);
    else if (before?.isKept && each.number > before.number && !taken.has(each.number)) {
      const limit = lines[next]?.number ?? Number.POSITIVE_INFINITY;
      each.isKept = (each.number < limit || limit < before.number) && fitsBeside(each, before, isParted(each));
    }
    if (each.isKept) entered.add(each.number);
  }
  for (let index = all.length - 2; index >= 0; index--) {
    const [each, after] = all.slice(index, index + 2) as [Candidate, Candidate];
    if (each.isKept || !after.isKept || !(each.number < after.number) || taken.has(each.number)) continue;
    const isTitle = each.likeness !== "doubtful" && (after.isSetOff || hasSmallWords(each));
    each.isKept = !isTitle && fitsBeside(each, after, isParted(after));
  }
}

/** A page may hold several programs, or one in several stages. Lines that start over, but are few, are corrections. */
function otherPrograms(all: readonly Candidate[]): Candidate[] {
  const stretches: Candidate[][] = [];
  let lowest = Number.POSITIVE_INFINITY;
  for (const block of runsOf(all, (before, each) => before.isKept === each.isKept)) {
    const [first] = block as [Candidate];
    if (!first.isKept) continue;
    if (first.number <= lowest) [lowest] = [first.number, stretches.push([])];
    for (const each of block) stretches.at(-1)?.push(each);
  }
  const programs: Candidate[][] = [];
  for (const stretch of stretches) {
    const earlier = programs.at(-1);
    const numbers = new Set(stretch.map(({ number }) => number));
    const isNew =
      !earlier ||
      (stretch.length >= Math.max(FEWEST_IN_A_PROGRAM, earlier.length / 2) &&
        earlier.some(({ number }) => numbers.has(number)));
    if (isNew) programs.push(stretch);
    else for (const each of stretch) earlier.push(each);
  }
  const longest = programs.reduce((best, each) => (each.length >= best.length ? each : best), []);
  return programs.filter((each) => each !== longest).flat();
}

function reasonAgainst({ row, likeness }: Candidate, before: Candidate | undefined): Reason {
  if (likeness === "english") return ENGLISH;
  if (likeness === "doubtful") return ASTRAY;
  if (likeness !== "unnumbered") return FIGURES;
  const mayBeCode =
    before?.isKept && /["=]/.test(row.text) && opensStatement(row.text.trim()) && !wordPairsIn(row.text);
  return mayBeCode ? { ...UNNUMBERED, isDoubtful: true } : UNNUMBERED;
}

/** The rows that are not blank, with `out` set on those that are no part of the program. */
export function select(rows: readonly Row[]): Row[] {
  const all = candidatesOf(rows);
  const isEnglish = isOnlyEnglish(all);
  if (isEnglish) for (const each of all) each.isKept &&= each.row.ruling !== undefined;
  else if (all.some(({ isKept }) => isKept)) keepThoseInSequence(all);
  else if (2 * count(all, "doubtful") > all.length) for (const each of all) each.isKept = each.likeness === "doubtful";

  const others = new Set(otherPrograms(all).filter(({ row }) => !row.ruling));
  return all.map((each, index) => {
    if (others.has(each)) return { ...each.row, out: OTHER_PROGRAM };
    if (each.isKept || each.row.out) return each.row;
    return { ...each.row, out: isEnglish && each.likeness === "code" ? ENGLISH : reasonAgainst(each, all[index - 1]) };
  });
}
