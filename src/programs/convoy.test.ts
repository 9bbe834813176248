import { expect, test } from "vitest";
import listing from "../../public/programs/convoy.bas?raw";
import { COMPASS, teletypeGame } from "../testing/games.ts";

const game = teletypeGame(listing);

/** Lines up on the most squares where the cargo may be, fires at good odds, and then keeps its distance. */
function captain() {
  let [marks, x, y, fire] = [[], 0, 0, ""];
  const moves = () =>
    [["", 0, 0], ...COMPASS].filter(([, dx, dy]) => [x + dx, y + dy].every((each) => each >= 0 && each < 10));
  const best = (options, worth) => options.reduce((most, each) => (worth(each) > worth(most) ? each : most));
  const range = (mark, dx, dy) => Math.max(Math.abs(mark.x - x - dx), Math.abs(mark.y - y - dy));
  const go = ([name, dx, dy]) => {
    [x, y] = [x + dx, y + dy];
    return name;
  };
  return (printed: string, question: string) => {
    const rows = printed.match(/^[ 1]\d (?: {2}\S){10}/gm)?.map((row) => [...row.slice(3).replaceAll(" ", "")]);
    if (rows) marks = rows.flatMap((row, y) => row.map((sign, x) => ({ sign, x, y })));
    if (rows) ({ x, y } = marks.find(({ sign }) => sign === "U"));
    if (question.startsWith("TORPEDO")) return fire;
    const cargo = marks.filter(({ sign }) => "?C".includes(sign));
    const meanRange = (dx, dy) => cargo.reduce((sum, mark) => sum + range(mark, dx, dy), 0) / (cargo.length || 1);
    if (question.startsWith("SECOND")) {
      // The cargo ship must come south-east, so that is the side to wait on.
      return go(best(moves(), ([, dx, dy]) => (dx + dy) / 4 - Math.abs(meanRange(dx, dy) - 4)));
    }
    const shots = moves().flatMap((move) =>
      COMPASS.map(([name, dx, dy]) => {
        const inLine = (mark) => [1, 2, 3, 4].some((n) => range(mark, move[1] + n * dx, move[2] + n * dy) === 0);
        return { move, name, odds: cargo.filter(inLine).length / cargo.length };
      }),
    );
    const shot = best(shots, ({ odds }) => odds);
    fire = shot.odds >= 0.4 ? shot.name : "";
    return go(fire ? shot.move : best(moves(), ([, dx, dy]) => -meanRange(dx, dy)));
  };
}

test("a captain who ignores the destroyers still wins several of a dozen hunts", () => {
  const hunts = Array.from({ length: 12 }, (_, seed) => game.play(seed + 1, captain()));
  const wins = hunts.filter((printed) => /ON FIRE.*THE CARGO SHIP GOES DOWN.*YOU WIN/s.test(printed));
  expect(wins.length).toBeGreaterThanOrEqual(3);
  expect(hunts.join()).toContain("THE SEA COMES IN. YOU LOSE");
});

test("one who never fires loses", () => expect(game.play(1, () => "")).toContain("YOU LOSE"));

test("one who wastes torpedoes loses", () => {
  expect(game.play(1, (_, question) => (question.startsWith("TORPEDO") ? "se" : ""))).toContain("TOO FEW TORPEDOES");
});

test("no answer breaks it", () => game.expectToSurviveJunk([...COMPASS.map(([name]) => name), "", "Y"]));
