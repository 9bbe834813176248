import { expect, test } from "vitest";
import listing from "../../public/programs/seabattle.bas?raw";
import { COMPASS, numbersIn, teletypeGame } from "../testing/games.ts";

const game = teletypeGame(listing);
const range = (one, other) => Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y));

function readChart(printed: string) {
  const rows = printed.match(/^[ \d]\d(?: \S){20}/gm).map((row) => [...row.slice(2).replaceAll(" ", "")]);
  const squares = rows.flatMap((row, y) => row.map((sign, x) => ({ sign, x, y })));
  return { all: (sign: string) => squares.filter((each) => each.sign === sign), at: (x, y) => rows[y]?.[x] };
}

/** The first leg of the shortest way, through clear water, to a square that is `wanted`. */
function orderToReach(chart, wanted) {
  const queue = [{ ...chart.all("U")[0], order: "" }];
  for (const from of queue) {
    if (from.order && wanted(from)) return from.order;
    for (const [name, dx, dy] of COMPASS) {
      for (let n = 1; n <= 4 && chart.at(from.x + n * dx, from.y + n * dy) === "."; n++) {
        const [x, y] = [from.x + n * dx, from.y + n * dy];
        if (!queue.some((each) => each.x === x && each.y === y))
          queue.push({ x, y, order: from.order || `m ${name} ${n}` });
      }
    }
  }
}

/** Makes for headquarters, torpedoes what comes into line, and refits when the boat is spent. */
function captain(war: string) {
  let refits = 2;
  return (printed: string, question: string) => {
    if (question.includes("PATROL")) return war;
    const chart = readChart(printed);
    const [[boat], [headquarters]] = [chart.all("U"), chart.all("H")];
    const [hull, power, fuel, torpedoes] = numbersIn(printed, /HULL (\d+) .*POWER (\d+) +FUEL (\d+) +TORPEDOES (\d+)/s);
    const shot = COMPASS.find(([, dx, dy]) => {
      const line = [1, 2, 3, 4, 5, 6].map((n) => chart.at(boat.x + n * dx, boat.y + n * dy));
      return /^\.*S/.test(line.join(""));
    });
    const alongside = (square) => range(square, headquarters) === 1;
    if (refits && alongside(boat) && (!torpedoes || hull < 45 || power < 600)) {
      refits--;
      return "headquarters";
    }
    if (shot && torpedoes) return `t ${shot[0]}`;
    if (power < 300 && fuel) return `c p ${fuel}`;
    if (!refits && !torpedoes) return "q y";
    if (alongside(boat)) return "m n 0";
    return orderToReach(chart, alongside) ?? (printed.includes("PING!") ? "m n 0" : "sonar");
  };
}

/** Gives these orders on a patrol, and then surrenders. */
function obey(seed: number, ...orders: string[]) {
  const answers = ["p", ...orders, "quit", "y"];
  return game.play(seed, () => answers.shift());
}

test.each([
  [1, "patrol"],
  [2, "patrol"],
  [3, "war"],
])("an ambush by headquarters clears the sea on seed %i, in a %s", (seed, war) => {
  expect(game.play(seed, captain(war))).toContain("YOU WIN");
});

test("a boat that only waits is sunk", () => {
  expect(game.play(1, (_, question) => (question.includes("PATROL") ? "w" : "m n 0"))).toMatch(/GIVES WAY.*YOU LOSE/s);
});

test("the sonar hears the whole sea only from below the waves", () => {
  const unheard = (printed: string) => readChart(printed.slice(printed.indexOf("PING!"))).all("-").length;
  expect(unheard(obey(1, "sonar"))).toBe(0);
  expect(unheard(obey(1, "depth 50", "sonar"))).toBeGreaterThan(100);
});

test("a Polaris needs shallow water, and sinks the ship that it is aimed at", () => {
  const risen = obey(1, "polaris", "depth 40", "sonar");
  expect(risen).toContain("COME UP TO 50 FEET");
  const [{ x, y }] = readChart(risen.slice(risen.indexOf("PING!"))).all("S");
  const square = `${String.fromCharCode(65 + x)}${y + 1}`;
  expect(obey(1, "depth 40", "sonar", `polaris ${square}`)).toContain(`THE SHIP AT ${square} IS SUNK`);
});

test("no answer breaks it", () =>
  game.expectToSurviveJunk([
    ..."PWMSTDRHFC",
    "NE",
    "M S 4",
    "M W 4",
    "T E",
    "D 0",
    "P A1",
    "P T20",
    "C F 2900",
    "C P 9",
  ]));
