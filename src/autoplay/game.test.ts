import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { switchOn } from "../library/index.ts";
import { CYCLES_A_TURN, emptyTally, playGame, totals, UnplayableError } from "./index.ts";

const LISTINGS = { teletype: "hamurabi.bas", apple1: "hamurabi-apple1.bas" };

function loaded(listing: string, machine = "teletype") {
  const computer = switchOn({ machine, seed: 1, maxCycles: CYCLES_A_TURN });
  expect(computer.load(listing)).toEqual([]);
  return computer;
}

const source = (machine: keyof typeof LISTINGS): string => readFileSync(`public/programs/${LISTINGS[machine]}`, "utf8");

// Each floor is three standard errors or more below the figure in docs/autoplayer.md.
test.each([
  ["teletype", "steward", 299, 260],
  ["apple1", "steward", 299, 297],
  ["apple1", "article", 294, 271],
] as const)("on the %s, of 300 games the %s wins %i, and %i with the best rating", (machine, strategy, won, best) => {
  const computer = loaded(source(machine), machine);
  const tally = emptyTally();
  for (let seed = 1; seed <= 300; seed++) tally[playGame(computer, strategy, seed)]++;
  expect(totals(tally).won).toBeGreaterThanOrEqual(won);
  expect(totals(tally).best).toBeGreaterThanOrEqual(best);
});

test.each([
  ['10 INPUT "YOUR NAME";N$', 'it asks something else, after "YOUR NAME?"'],
  ['10 INPUT "ACRES TO BUY";N', "it does not open with a year's report"],
  ['10 PRINT "IMPEACHED"', "it ends with no verdict"],
  ["10 GOTO 10", "it runs on and on."],
  ["10 GET K$: GOTO 10", "it waits for one key"],
  ["10 PRINT 1/0", "it stops with an error"],
  [`${source("teletype")}415 GOTO 410`, "it refuses an answer that the rules allow"],
  [`${source("teletype")}200 FOR T=1 TO 11`, "it has other rules"],
])("what is no Hamurabi is found out (%#)", (listing, reason) => {
  const play = () => playGame(loaded(listing), "steward", 1);
  expect(play).toThrow(UnplayableError);
  expect(play).toThrow(reason);
});

describe.each(["teletype", "apple1"] as const)("our Hamurabi for the %s", (machine) => {
  function replyTo(...answers: number[]) {
    const computer = loaded(source(machine), machine);
    return answers.reduce((_, answer) => computer.answer(answer), computer.run());
  }

  test("asks again for an order that cannot be carried out", () => {
    expect(replyTo(0, 1000).printed).toMatch(/0 TO 999\b.*ACRES TO SELL\? ?$/s);
    expect(replyTo(0, 0, 2801).printed).toMatch(/0 TO 2800\b.*BREAD\? ?$/s);
    expect(replyTo(0, 0, 2000, -1).printed).toMatch(/SCRIBE COUGHS.*TO SOW\? ?$/s);
  });

  test("impeaches for a great famine, and not for one at the limit", () => {
    const fewestFed = { teletype: 55, apple1: 60 }[machine];
    expect(replyTo(0, 0, 20 * fewestFed, 0).printed).toContain(`HUNGER TOOK ${100 - fewestFed}`);
    expect(replyTo(0, 0, 20 * fewestFed - 1, 0)).toEqual({
      printed: expect.stringContaining("IMPEACHED"),
      status: "ready",
    });
  });
});
