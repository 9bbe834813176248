import { type Orders, ordersFor } from "./orders.ts";
import { type Question, readEnding, readQuestion, readReport, readRules } from "./reading.ts";
import { type City, type Ending, recordAfter, YEARS } from "./rules.ts";
import { STRATEGIES, type StrategyName } from "./strategies/index.ts";

/** The program is no Hamurabi that the autoplayer knows. The message says why, as a sentence that starts with "It". */
export class UnplayableError extends Error {}

const EXCERPT_LENGTH = 60;

/** Far above any real game, and low enough that weighing every choice stays quick. */
const MOST_PEOPLE = 10_000;

/** Quotes the last words that the program printed. */
export function unplayable(problem: string, printed: string): UnplayableError {
  const lastWords = printed.trimEnd().split("\n").at(-1)?.slice(-EXCERPT_LENGTH).trim();
  const quotation = lastWords ? `, after "${lastWords}"` : "";
  return new UnplayableError(`It is no Hamurabi that the autoplayer knows: it ${problem}${quotation}.`);
}

/** Plays one game, a prompt at a time. Text goes in and text comes out: it knows nothing of any machine. */
export class Autoplayer {
  private year: { city: City; orders: Orders; asked: Set<Question> } | undefined;

  constructor(private readonly strategy: StrategyName = "steward") {}

  /** The line to type, given all that was printed since the last one. Throws an `UnplayableError` if it is lost. */
  answer(printed: string): string {
    const question = readQuestion(printed);
    if (!question) throw unplayable("asks something else", printed);
    if (question === "buy") this.beginYear(printed);
    if (!this.year) throw unplayable("does not open with a year's report", printed);

    const { city, orders, asked } = this.year;
    if (asked.has(question)) throw unplayable("refuses an answer that the rules allow", printed);
    asked.add(question);
    const bought = orders.acres - city.acres;
    const answers = { buy: Math.max(bought, 0), sell: Math.max(-bought, 0), feed: orders.food, sow: orders.sown };
    return String(answers[question]);
  }

  /** How the game ended, given all that was printed since the last answer. */
  ending(printed: string): Ending {
    const ending = this.year && readEnding(printed);
    if (!ending) throw unplayable("ends with no verdict", printed);
    return ending;
  }

  private beginYear(printed: string): void {
    const report = readReport(printed);
    if (!report) return;
    const last = this.year?.city;
    const isNextYear = report.year === (last?.year ?? 0) + 1 && report.year <= YEARS;
    if (!isNextYear || report.people > MOST_PEOPLE) throw unplayable("has other rules", printed);

    const rules = readRules(printed);
    const city = { ...report, record: last ? recordAfter(last, report.starved, rules) : 0 };
    const orders = ordersFor(city, STRATEGIES[this.strategy](city, rules), rules);
    this.year = { city, orders, asked: new Set() };
  }
}
