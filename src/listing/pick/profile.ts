/** How a machine describes the listings that are meant for it. */
import type { ParsedLine } from "../dialects/index.ts";

/** One line of a listing, in the forms that signs are looked for in. */
export interface Sample {
  readonly text: string;
  /** In capitals, less its line number and spaces, and with its strings, remarks and data emptied. */
  readonly code: string;
}

export interface Evidence {
  readonly lines: readonly Sample[];
  /** Every row of the page, with the comments and headers that are no part of the program. */
  readonly rows: readonly string[];
}

/** How much a sign counts. A line that a machine cannot read counts as much against it as a `likely` one does for it. */
export const WEIGHT = {
  /** Only chooses between machines that are otherwise level, and never against the one that is switched on. */
  hint: 0.25,
  likely: 2,
  sure: 6,
  /** The file says so itself. */
  stated: 10_000,
} as const;

export interface Clue {
  readonly weight: number;
  /** To follow "because". */
  readonly clause: string;
}

export type Sign = (evidence: Evidence) => Clue | undefined;

export interface Profile {
  /** As `--machine` spells it. */
  readonly machine: string;
  readonly signs: readonly Sign[];
  /** The expansions that the listing can do with, best first, where that is not simply smallest first. "" is none. */
  expansionsFor?(evidence: Evidence): readonly string[] | undefined;
}

/** Beyond so many lines, more of the same prove nothing more. */
const MOST_COUNTED = 5;

export const lineName = ({ text }: Sample | ParsedLine): string => `line ${/\d{1,9}/.exec(text)?.[0]}`;

/** A sign that single lines show. `find` gives what it saw, which stands for `%` in the `predicate`. */
export function inLines(weight: number, predicate: string, find: (line: Sample) => string | undefined): Sign {
  return ({ lines }) => {
    const shown = lines.filter((line) => find(line) !== undefined);
    const [first] = shown;
    if (!first) return undefined;
    const clause = `${lineName(first)} ${predicate.replace("%", () => find(first) ?? "")}`;
    return { weight: weight * (weight === WEIGHT.hint ? 1 : Math.min(shown.length, MOST_COUNTED)), clause };
  };
}

/** What is seen is the pattern's first group, if it has one. */
export const inCode = (weight: number, predicate: string, pattern: RegExp): Sign =>
  inLines(weight, predicate, ({ code }) => {
    const found = pattern.exec(code);
    return found?.[1] ?? found?.[0];
  });

export const inPage =
  (weight: number, clause: string, isShown: (evidence: Evidence) => boolean): Sign =>
  (evidence) =>
    isShown(evidence) ? { weight, clause } : undefined;

/** One address, or the first and last of a range. */
export type Addresses = readonly (number | readonly [number, number])[];

const isAmong = (value: number, addresses: Addresses): boolean =>
  addresses.some((each) => (typeof each === "number" ? value === each : value >= each[0] && value <= each[1]));

const TOUCHES_MEMORY = /POKE|PEEK|SYS|WAIT|CALL|USR/;
const ADDRESS = /(?:POKE|PEEK|SYS|WAIT|CALL|USR)\(?(-?\d+)/g;
const ANY_NUMBER = /(?<![\d.])(\d+)/g;

const addressIn = (code: string, pattern: RegExp, addresses: Addresses): string | undefined =>
  Array.from(code.matchAll(pattern), (found) => found[1]).find((digits) => isAmong(Number(digits), addresses));

/** An address that is written straight after `POKE`, `PEEK` or the like. */
export const pokes = (weight: number, what: string, addresses: Addresses): Sign =>
  inLines(weight, `uses address %, ${what}`, ({ code }) =>
    TOUCHES_MEMORY.test(code) ? addressIn(code, ADDRESS, addresses) : undefined,
  );

/** An address so telling that it counts anywhere, as in `V=53248`, in a listing that touches memory at all. */
export function names(weight: number, what: string, addresses: Addresses): Sign {
  const sign = inLines(weight, `uses address %, ${what}`, ({ code }) => addressIn(code, ANY_NUMBER, addresses));
  return (evidence) => (evidence.lines.some(({ code }) => TOUCHES_MEMORY.test(code)) ? sign(evidence) : undefined);
}

/** A remark names the machine, though it may only be saying what to change for it. */
export const remarkNames = (title: RegExp): Sign =>
  inLines(WEIGHT.hint, "speaks of it", ({ text }) => (/REM/i.test(text) ? title.exec(text)?.[0] : undefined));
