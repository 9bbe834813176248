import { expect, test } from "vitest";
import listing from "../../public/programs/icbm.bas?raw";
import { numbersIn, teletypeGame } from "../testing/games.ts";

const game = teletypeGame(listing);
const DEGREE = Math.PI / 180;

/** Aims ahead by the angle that holds the bearing steady, to the nearest five degrees as a person might. */
function operator(printed: string) {
  const [bearing, course, speed, own] = numbersIn(
    printed,
    /ICBM BEARING (\d+).*COURSE (\d+) +SPEED (\d+).*SAM SPEED (\d+)/s,
  );
  const across = (speed / own) * Math.sin((course - bearing) * DEGREE);
  const lead = Math.asin(Math.max(-1, Math.min(1, across))) / DEGREE;
  return (5 * Math.round((bearing + lead) / 5) + 360) % 360;
}

const wins = (bot) => [1, 2, 3, 4, 5, 6, 7, 8].filter((seed) => game.play(seed, bot).includes("YOU WIN")).length;

test("aiming ahead stops most raids", () => expect(wins(operator)).toBeGreaterThan(4));

test("flying straight at the ICBM stops few", () => {
  expect(wins((printed: string) => numbersIn(printed, /ICBM BEARING (\d+)/)[0])).toBeLessThan(2);
});

test("flying north loses the city", () => expect(game.play(1, () => 0)).toContain("YOU LOSE. ICBMS STOPPED: 0"));

test("no answer breaks it", () => game.expectToSurviveJunk(["0", "90", "180.5", "270", "360", "", "Y"]));
