import { expect, test } from "vitest";
import listing from "../../public/programs/geowar.bas?raw";
import { teletypeGame } from "../testing/games.ts";

const game = teletypeGame(listing);

/** Fires at the middle of the base whose bearings are best known. */
function gunner(printed: string) {
  const bases = [...printed.matchAll(/[.#] +(\d+) - (\d+) /g)].map(([, low, high]) => [Number(low), Number(high)]);
  const [[low, high]] = bases.sort((one, other) => one[1] - one[0] - (other[1] - other[0]));
  return (low + high) / 2;
}

test.each([1, 2, 3])("the plot leads to all five bases on seed %i", (seed) => {
  const printed = game.play(seed, gunner);
  expect(printed.match(/IS DESTROYED/g)).toHaveLength(5);
  expect(printed).toContain("YOU WIN");
});

test("one bearing over and over loses, and the bases were where the plot said", () => {
  const printed = game.play(1, () => 45);
  expect(printed).toContain("YOU LOSE");
  const plot = printed.slice(printed.lastIndexOf("WIDTH"));
  const survivors = [...plot.matchAll(/BASE (\d) WAS AT (\d+) EAST, (\d+) NORTH/g)];
  expect(survivors).not.toEqual([]);
  for (const [, base, east, north] of survivors) {
    const [, low, high] = plot.match(new RegExp(`^ ${base} .* (\\d+) - (\\d+)`, "m"));
    const bearing = (Math.atan2(Number(north), Number(east)) * 180) / Math.PI;
    expect(bearing).toBeGreaterThanOrEqual(Number(low));
    expect(bearing).toBeLessThanOrEqual(Number(high));
  }
});

test("no answer breaks it", () => game.expectToSurviveJunk(["1", "15", "30", "45.5", "60", "75", "90"]));
