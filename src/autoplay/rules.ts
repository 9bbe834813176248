/** The rules of Hamurabi, as a player knows them from the book. The two classic listings round differently. */

export const YEARS = 10;
export const BUSHELS_A_HEAD = 20;
export const ACRES_A_BUSHEL = 2;
export const PLAGUE_CHANCE = 0.2;
/** The faces of the die that is thrown for the newcomers. */
export const THROWS = [1, 2, 3, 4, 5] as const;

/** From the worst to the best. Every one but the first is a win. */
export const ENDINGS = ["impeached", "hated", "fair", "best"] as const;
export type Ending = (typeof ENDINGS)[number];

export interface Rules {
  readonly meanPrice: number;
  /** The bushels that must be left in store after sowing. */
  readonly lastBushels: number;
  /** The most who can starve in one year without an impeachment on the spot. */
  mostStarved(people: number): number;
  acresTended(people: number): number;
  /** In a year that ends with the store empty. */
  newcomers(die: number, acres: number, people: number): number;
  /** A quotient as the listing's BASIC gives it. */
  divide(dividend: number, divisor: number): number;
}

/** The book's listing, in floating point. */
export const BOOK_RULES: Rules = {
  meanPrice: 21.5,
  lastBushels: 0,
  // Exactly 45% is allowed, but .45 is not exact in binary.
  mostStarved: (people) => Math.ceil((45 * people) / 100) - 1,
  acresTended: (people) => 10 * people - 1,
  newcomers: (die, acres, people) => Math.floor((die * 20 * acres) / people / 100) + 1,
  divide: (dividend, divisor) => dividend / divisor,
};

/** The Apple 1's listing, in whole numbers. */
export const INTEGER_RULES: Rules = {
  meanPrice: 22.5,
  lastBushels: 1,
  mostStarved: (people) => Math.floor((4 * people) / 10),
  acresTended: (people) => 10 * people,
  newcomers: (die, acres, people) => Math.floor((die * 20 * Math.floor(acres / 100)) / people),
  divide: (dividend, divisor) => Math.floor(dividend / divisor),
};

/** The city at the start of a year. */
export interface City {
  readonly year: number;
  readonly people: number;
  readonly acres: number;
  readonly bushels: number;
  /** In bushels an acre. */
  readonly price: number;
  /** The percentage that starved in a year, on average so far. */
  readonly record: number;
}

/** The record once this year is over. */
export function recordAfter(city: Pick<City, "year" | "people" | "record">, starved: number, rules: Rules): number {
  const { year, people, record } = city;
  return rules.divide((year - 1) * record + rules.divide(100 * starved, people), year);
}

export function endingFor(record: number, acresAHead: number): Ending {
  if (record > 33 || acresAHead < 7) return "impeached";
  if (record > 10 || acresAHead < 9) return "hated";
  return record > 3 || acresAHead < 10 ? "fair" : "best";
}
