import fc from "fast-check";
import { expect, test } from "vitest";
import { Autoplayer, looksLikeHamurabi, STRATEGIES } from "./index.ts";
import { ordersFor } from "./orders.ts";
import { BOOK_RULES, INTEGER_RULES, recordAfter } from "./rules.ts";

/** The classic listings' key words, with none of their sentences. */
const opening = (prompt: string): string =>
  `IN YEAR 1 , 0 PEOPLE STARVED. POPULATION IS NOW 100
  OWNS  1000 ACRES. 2800 BUSHELS IN STORE. TRADING AT 20. TO BUY${prompt}`;

function firstYear(player: Autoplayer, printed: string): string[] {
  return [printed, "FEED YOUR PEOPLE?", "PLANT\nWITH SEED?"].map((text) => player.answer(text));
}

test("the article's first year: 1940 bushels for food, all the land that can be sown, and land for the rest", () => {
  // On the Apple 1 a bushel must stay in store, so the 360 that are left buy 17 acres at 20, and not 18.
  expect(firstYear(new Autoplayer("article"), opening("?"))).toEqual(["17", "1940", "1000"]);
  expect(firstYear(new Autoplayer("article"), opening("? "))).toEqual(["18", "1940", "999"]);
});

test("lines may wrap anywhere", () => {
  const wrapped = opening("? ").replace(/.{7}(?=.{3})/gs, "$&\n");
  expect(firstYear(new Autoplayer(), wrapped)).toEqual(["15", "2000", "999"]);
});

test("a Hamurabi is known by its opening", () => {
  expect([opening("? "), "HOW MANY TO BUY? ", ""].map(looksLikeHamurabi)).toEqual([true, false, false]);
});

test("in whole numbers the record forgets a small famine", () => {
  const city = { year: 5, people: 100, record: 0 };
  expect([recordAfter(city, 4, BOOK_RULES), recordAfter(city, 4, INTEGER_RULES)]).toEqual([0.8, 0]);
});

test("no strategy gives an order that a listing would refuse", () => {
  const cities = fc.record({
    year: fc.integer({ min: 1, max: 10 }),
    people: fc.integer({ min: 1, max: 200 }),
    acres: fc.integer({ min: 1, max: 2000 }),
    bushels: fc.nat(8000),
    price: fc.integer({ min: 17, max: 27 }),
    record: fc.nat(40),
  });
  const ruleSets = fc.constantFrom(BOOK_RULES, INTEGER_RULES);
  const property = fc.property(
    cities,
    ruleSets,
    fc.constantFrom(...Object.values(STRATEGIES)),
    (city, rules, choose) => {
      const { acres, food, sown } = ordersFor(city, choose(city, rules), rules);
      const left = city.bushels - (acres - city.acres) * city.price - food - Math.floor(sown / 2);
      for (const order of [acres - 1, food, sown]) expect(String(order)).toMatch(/^\d+$/);
      expect(sown).toBeLessThanOrEqual(Math.min(acres, rules.acresTended(city.people)));
      expect(left).toBeGreaterThanOrEqual(sown > 0 ? rules.lastBushels : 0);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
