/** Once it is settled who is to eat, the rest of a year's orders follow. */
import { ACRES_A_BUSHEL, BUSHELS_A_HEAD, type City, type Rules, YEARS } from "./rules.ts";

export interface Orders {
  /** The acres to own after buying or selling. */
  readonly acres: number;
  readonly food: number;
  readonly sown: number;
}

/** Rats eat no land, so every bushel that is neither food nor seed buys some. The last harvest earns no credit. */
export function ordersFor(city: City, starved: number, rules: Rules): Orders {
  const { year, people, price } = city;
  const worth = city.acres * price + city.bushels;
  const wanted = BUSHELS_A_HEAD * (people - starved);
  const tended = year < YEARS ? rules.acresTended(people) : 0;
  const spare = worth - wanted - (tended > 0 ? rules.lastBushels : 0);

  const sowingAllTended = Math.floor((spare - Math.floor(tended / ACRES_A_BUSHEL)) / price);
  const sowingAllOwned = Math.floor(spare / (price + 1 / ACRES_A_BUSHEL));
  // The last acre cannot be sold.
  const acres = Math.max(sowingAllTended, sowingAllOwned, 1);

  const bushels = worth - acres * price;
  const food = Math.min(wanted, bushels);
  const seed = Math.max(0, bushels - food - rules.lastBushels);
  return { acres, food, sown: Math.min(acres, tended, seed * ACRES_A_BUSHEL + 1) * Math.sign(seed) };
}
