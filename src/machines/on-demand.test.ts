import { expect, test } from "vitest";
import { MACHINES } from "./catalogue.ts";
import { OFFERS } from "./on-demand.ts";

test("every machine of the catalogue is on offer, under its own name and title", async () => {
  expect(await Promise.all(OFFERS.map((offer) => offer.fetch()))).toEqual(MACHINES);
  expect(OFFERS).toMatchObject(MACHINES.map(({ name, title }) => ({ name, title })));
});
