/**
 * The verdict rests on two figures: the average share that starved, and the acres a head at the end. A death does
 * most for the second in the last year, when it is known how many are needed and no harvest wants the hands.
 * So the steward saves up his allowance of starvation until then.
 */
import { ordersFor } from "../orders.ts";
import { type City, type Ending, endingFor, PLAGUE_CHANCE, type Rules, recordAfter, THROWS, YEARS } from "../rules.ts";

/** In acres a head, with grain counted as the land it would buy. Both were found by simulation. */
const COMFORT = 11;
const RUIN = 6;

/** The percentage that the steward wants to be free to starve in the last year. */
const LAST_RESORT = 39;

/** To stay in office counts for twice as much as to be praised. */
const VALUE: Record<Ending, number> = { impeached: 0, hated: 2, fair: 2.01, best: 3 };

/** The mean value of the last year's orders, over every throw for newcomers, with a plague and without. */
function expectedValue(city: City, starved: number, rules: Rules): number {
  const { acres } = ordersFor(city, starved, rules);
  const record = recordAfter(city, starved, rules);
  const valueWith = (people: number): number => VALUE[endingFor(record, acres / people)];
  let sum = 0;
  for (const die of THROWS) {
    const people = city.people - starved + rules.newcomers(die, acres, city.people);
    sum += (1 - PLAGUE_CHANCE) * valueWith(people) + PLAGUE_CHANCE * valueWith(Math.floor(people / 2));
  }
  return sum / THROWS.length;
}

function inTheLastYear(city: City, rules: Rules): number {
  const choices = Array.from({ length: rules.mostStarved(city.people) + 1 }, (_, starved) => starved);
  const values = choices.map((starved) => expectedValue(city, starved, rules));
  return values.indexOf(Math.max(...values));
}

/** The best ending that the record would allow, were all fed from next year until the last resort. */
function endingInReach(city: City, starved: number, rules: Rules): Ending {
  let record = recordAfter(city, starved, rules);
  for (let year = city.year + 1; year <= YEARS; year++) {
    record = recordAfter({ year, people: 100, record }, year === YEARS ? LAST_RESORT : 0, rules);
  }
  return endingFor(record, Number.POSITIVE_INFINITY);
}

export function steward(city: City, rules: Rules): number {
  if (city.year === YEARS) return inTheLastYear(city, rules);
  const worth = city.acres + city.bushels / rules.meanPrice;

  function wantsOneMore(starved: number): boolean {
    const acresAHead = worth / (city.people - starved);
    if (acresAHead >= COMFORT) return false;
    // In whole numbers the average forgets: a small famine is rounded away within a few years, and costs nothing.
    const ending = endingInReach(city, starved + 1, rules);
    return acresAHead < RUIN ? ending !== "impeached" : ending === "best";
  }

  let starved = 0;
  while (starved < rules.mostStarved(city.people) && wantsOneMore(starved)) starved++;
  return starved;
}
