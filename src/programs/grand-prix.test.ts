import { expect, test } from "vitest";
import listing from "../../public/programs/grand-prix.bas?raw";
import { numbersIn, teletypeGame } from "../testing/games.ts";

const game = teletypeGame(listing);
const YARDS_A_SECOND = 1760 / 3600;

/** Presses the pedal as hard as still lets the brakes bring the car down to the curve's safe speed. */
const driver = (car: number, rival: number) => (printed: string, question: string) => {
  if (!question.startsWith("PEDAL")) return question.includes("CAR") ? car : rival;
  const [speed, yards, safe] = numbersIn(printed, /(\d+) MPH,.* (\d+) YARDS AHEAD, SAFE AT (\d+)/s);
  const [brakes, throttle] = numbersIn(question, /-(\d+) TO (\d+)/);
  const room = yards / YARDS_A_SECOND;
  for (let pedal = throttle; pedal > -brakes; pedal--) {
    const run = Math.min(room, 2 * (speed + pedal));
    if (speed ** 2 + 2 * pedal * run - 2 * (brakes - 1) * (room - run) <= (safe - 1) ** 2) return pedal;
  }
  return -brakes;
};

const steady = (pedal: number) => (_: string, question: string) => (question.startsWith("PEDAL") ? pedal : 2);

test.each([1, 2, 3])("late braking beats the champion in car %i", (car) => {
  expect(game.play(car, driver(car, 3))).toContain("YOU WIN");
});

test("never braking crashes", () => expect(game.play(1, steady(99))).toMatch(/THROUGH THE FENCE.*YOU LOSE/s));

test("never starting loses", () => expect(game.play(1, steady(-5))).toMatch(/GONE HOME.*YOU LOSE/));

test("no answer breaks it", () => game.expectToSurviveJunk(["1", "2", "3", "10", "5", "0", "-5", ".001", "Y"]));
