import { expect, test } from "vitest";
import listing from "../../public/programs/blackbox.bas?raw";
import { numbersIn, teletypeGame } from "../testing/games.ts";

const game = teletypeGame(listing);
const PORTS = Array.from({ length: 32 }, (_, index) => index + 1);

/** Where a port's ray starts, and its step. */
function entry(port: number) {
  if (port <= 8) return [0, port, 1, 0];
  if (port <= 16) return [port - 8, 9, 0, -1];
  return port <= 24 ? [9, 25 - port, -1, 0] : [33 - port, 0, 0, 1];
}

/** The rules as the instructions give them: the port where a ray comes out, or 0. An atom is 10 * column + row. */
function exit(atoms: number[], port: number) {
  let [x, y, dx, dy] = entry(port);
  const atom = (column: number, row: number) => atoms.includes(10 * column + row);
  do {
    if (atom(x + dx, y + dy)) return 0;
    if (atom(x + dx + dy, y + dy + dx)) [dx, dy] = atom(x + dx - dy, y + dy - dx) ? [-dx, -dy] : [-dy, -dx];
    else if (atom(x + dx - dy, y + dy - dx)) [dx, dy] = [dy, dx];
    else [x, y] = [x + dx, y + dy];
  } while (x % 9 && y % 9);
  return PORTS.find((each) => entry(each)[0] === x && entry(each)[1] === y);
}

function solve(rays: number[][], count: number, atoms = [], from = 11) {
  if (atoms.length === count) return rays.every(([port, out]) => exit(atoms, port) === out) && atoms;
  for (let square = from; square <= 88; square++) {
    const found = (square % 10) % 9 && solve(rays, count, [...atoms, square], square + 1);
    if (found) return found;
  }
}

function physicist(count: number) {
  function* answers() {
    yield count;
    const rays = [];
    for (const port of PORTS) {
      const printed = yield port;
      if (printed.includes("ALREADY")) continue;
      rays.push([port, printed.includes("IS REFLECTED") ? port : (numbersIn(printed, /AT PORT (\d+)/)[0] ?? 0)]);
    }
    for (const atom of solve(rays, count)) yield `${" abcdefgh"[Math.floor(atom / 10)]}${atom % 10}`;
    yield "open";
  }
  const script = answers();
  return (printed: string) => script.next(printed).value;
}

test.each([
  [1, 3],
  [2, 3],
  [3, 3],
  [4, 4],
])("the rays of seed %i give away its %i atoms", (seed, count) => {
  expect(game.play(seed, physicist(count))).toContain("YOU WIN");
});

test("a blind guess loses, at five points a wrong mark", () => {
  const answers = ["3", "A1", "OPEN", "B1", "C1", "D1", "C1", "D1", "OPEN"];
  const printed = game.play(1, () => answers.shift());
  expect(printed).toMatch(/MARK ALL 3 ATOMS FIRST.*NO MARKS ARE LEFT.*YOU LOSE, WITH 15 POINTS/s);
});

test("no answer breaks it", () => game.expectToSurviveJunk(["3", "6", "1", "17", "32", "A1", "H8", "C4", "OPEN"]));
