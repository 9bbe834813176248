/**
 * Reads what a game of Hamurabi prints. Each pattern has the classic wording first, then that of our own listings.
 * Spaces and line ends are dropped beforehand, so it matters neither how a BASIC pads numbers nor where lines wrap.
 */
import { BOOK_RULES, type Ending, INTEGER_RULES, type Rules } from "./rules.ts";

const FIGURES = {
  year: /INYEAR(\d+)|YEAR(\d+)OFYOURREIGN/,
  starved: /(\d+)PEOPLESTARVED|HUNGERTOOK(\d+)/,
  people: /POPULATIONISNOW(\d+)|PEOPLE\.+(\d+)/,
  acres: /OWNS(\d+)ACRES|ACRES\.+(\d+)/,
  bushels: /(\d+)BUSHELSINSTORE|BUSHELS\.+(\d+)/,
  price: /TRADINGAT(\d+)|ANACRECOSTS(\d+)/,
};

const QUESTIONS = {
  buy: /TOBUY\?$/,
  sell: /TOSELL\?$/,
  feed: /FEEDYOURPEOPLE\?$|FORBREAD\?$/,
  sow: /WITHSEED\?$|TOSOW\?$/,
};

const LONGEST_QUESTION = 40;

const VERDICTS: Record<Ending, RegExp> = {
  impeached: /IMPEACHED/,
  hated: /UNPLEASANTRULER|CURSEYOURNAME/,
  fair: /TOOBAD|AFAIRREIGN/,
  best: /FANTASTICPERFORMANCE|AGOLDENAGE/,
};

export type Report = Record<keyof typeof FIGURES, number>;
export type Question = keyof typeof QUESTIONS;

const squeeze = (printed: string): string => printed.replace(/[ \n]/g, "");

function firstMatch<Name extends string>(patterns: Record<Name, RegExp>, printed: string): Name | undefined {
  const text = squeeze(printed);
  return (Object.keys(patterns) as Name[]).find((name) => patterns[name].test(text));
}

/** The question that the text ends in. */
export const readQuestion = (printed: string): Question | undefined =>
  firstMatch(QUESTIONS, printed.slice(-LONGEST_QUESTION));

export const readEnding = (printed: string): Ending | undefined => firstMatch(VERDICTS, printed);

/** A year's figures, if all of them are there. */
export function readReport(printed: string): Report | undefined {
  const text = squeeze(printed);
  const figures = Object.entries(FIGURES).map(([name, pattern]) => {
    const [, classic, ours] = pattern.exec(text) ?? [];
    return [name, Number(classic ?? ours)] as const;
  });
  return figures.every(([, figure]) => Number.isSafeInteger(figure))
    ? (Object.fromEntries(figures) as Report)
    : undefined;
}

/** Whether a program's opening, up to its first prompt, is that of a Hamurabi. */
export const looksLikeHamurabi = (printed: string): boolean =>
  readQuestion(printed) === "buy" && readReport(printed)?.year === 1;

/** Integer BASIC gives itself away by putting no space after its question mark. */
export const readRules = (prompt: string): Rules => (/\?\n?$/.test(prompt) ? INTEGER_RULES : BOOK_RULES);
