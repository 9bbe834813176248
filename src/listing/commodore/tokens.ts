/** Commodore BASIC's stored form of a line, for the files that are made or read without a machine. */
import { codesOf } from "../bytes.ts";

export const FIRST_TOKEN = 128;

/** In the order of their tokens, which is also the order in which they are tried. */
export const KEYWORDS: readonly string[] = `
  END FOR NEXT DATA INPUT# INPUT DIM READ LET GOTO RUN IF RESTORE GOSUB RETURN REM
  STOP ON WAIT LOAD SAVE VERIFY DEF POKE PRINT# PRINT CONT LIST CLR CMD SYS OPEN
  CLOSE GET NEW TAB( TO FN SPC( THEN NOT STEP + - * / ^ AND
  OR > = < SGN INT ABS USR FRE POS SQR RND LOG EXP COS SIN
  TAN ATN PEEK LEN STR$ VAL ASC CHR$ LEFT$ RIGHT$ MID$ GO`
  .trim()
  .split(/\s+/);

export const tokenFor = (keyword: string): number => FIRST_TOKEN + KEYWORDS.indexOf(keyword);

export const SPACE = 32;
export const QUOTE = 34;
export const COLON = 58;
const QUESTION_MARK = 63;
export const PI = 255;
/** The editor reads this back as `PI`, which looks the same. */
const PI_KEY = 222;

/** Added to a letter's code by the Shift key. */
export const SHIFTED = 128;

/** Added to a code that is to be stored as it is, wherever it stands. No keyboard can send such a one. */
export const VERBATIM = 256;

export const LAST_LINE_NUMBER = 63999;

const SPELLINGS = KEYWORDS.map(codesOf);
const [DATA, REM, PRINT] = [tokenFor("DATA"), tokenFor("REM"), tokenFor("PRINT")];

const isDigit = (code = 0): boolean => code >= 48 && code <= 57;
export const isLetter = (code = 0): boolean => code >= 65 && code <= 90;

export interface StoredLine {
  readonly number: number;
  readonly codes: readonly number[];
}

/** Keywords are tokens only in `code`. A quote belongs to its `string`. */
export type Region = "code" | "string" | "data" | "remark";

/** Gives a function to be called with each stored code of a line in turn, which tells the region of the next. */
function regionFollower(): (code: number) => Region {
  let outside: Region = "code";
  let quoted = false;
  return (code) => {
    if (outside === "remark") return outside;
    if (code === QUOTE) quoted = !quoted;
    if (quoted) return "string";
    if (code === COLON) outside = "code";
    else if (outside === "code" && code === DATA) outside = "data";
    else if (outside === "code" && code === REM) outside = "remark";
    return outside;
  };
}

/** The region of each code of a stored line. */
export function regionsOf(codes: readonly number[]): Region[] {
  const follow = regionFollower();
  let next: Region = "code";
  return codes.map((code) => {
    const region = next;
    next = follow(code);
    return next === "string" ? next : region;
  });
}

/** How many keys spell a keyword, or 0. A shifted key cuts it short. */
function spelledLength(spelling: readonly number[], keys: readonly number[], start: number): number {
  for (const [index, code] of spelling.entries()) {
    const key = keys[start + index];
    if (index > 0 && key === code + SHIFTED) return index + 1;
    if (key !== code) return 0;
  }
  return spelling.length;
}

function keywordAt(keys: readonly number[], start: number): { token: number; length: number } | undefined {
  if (keys[start] === QUESTION_MARK) return { token: PRINT, length: 1 };
  for (const [index, spelling] of SPELLINGS.entries()) {
    const length = spelling[0] === keys[start] ? spelledLength(spelling, keys, start) : 0;
    if (length > 0) return { token: FIRST_TOKEN + index, length };
  }
  return undefined;
}

/** What the machine stores when these keys are typed as a line, which starts with its number. */
export function tokenise(keys: readonly number[]): StoredLine {
  let [at, number] = [0, 0];
  for (; isDigit(keys[at]) || keys[at] === SPACE; at++) {
    if (keys[at] !== SPACE) number = number * 10 + ((keys[at] ?? 0) & 15);
  }
  const end = keys.findLastIndex((key) => key !== SPACE) + 1;
  const follow = regionFollower();
  const codes: number[] = [];
  for (let region: Region = "code"; at < end; ) {
    const keyword = region === "code" ? keywordAt(keys, at) : undefined;
    const key = keys[at] === PI_KEY ? PI : (keys[at] ?? 0);
    at += keyword?.length ?? 1;
    const isStrayGraphic = key >= SHIFTED && key < PI && region === "code";
    if (isStrayGraphic) continue;
    const code = keyword?.token ?? key % VERBATIM;
    codes.push(code);
    region = follow(code);
  }
  return { number, codes };
}

/** The keys of a stored line as `LIST` would show it. */
export function detokenise({ number, codes }: StoredLine): number[] {
  const regions = regionsOf(codes);
  const spelled = codes.flatMap((code, index) => (regions[index] === "code" && SPELLINGS[code - FIRST_TOKEN]) || code);
  return [...codesOf(`${number} `), ...spelled];
}

/** Where two stored lines first differ, or -1. */
export function firstDifference(a: readonly number[], b: readonly number[]): number {
  const index = a.findIndex((code, at) => code !== b[at]);
  return index < 0 && a.length !== b.length ? a.length : index;
}
