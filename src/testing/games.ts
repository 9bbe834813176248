import fc from "fast-check";
import { expect } from "vitest";
import { switchOn } from "../library/index.ts";

/** Answers the question that ends `printed`, which is all that came since the last answer. */
type Bot = (printed: string, question: string) => string | number;

const MOST_ANSWERS = 1000;
const lastLine = (printed: string) => printed.slice(printed.lastIndexOf("\n") + 1);

/** The numbers that a pattern's groups catch, or none if it is not found. */
export const numbersIn = (text: string, pattern: RegExp) => pattern.exec(text)?.slice(1).map(Number) ?? [];

/** Answers that no question asks for. */
const JUNK = fc.oneof(
  fc.constantFrom("", " ", "0", "-1", "2.5", "1E99", "-.", "999999999", "1,2", "A:B", "help", "?", "q", "y", "Z99"),
  fc.string({ maxLength: 12 }),
  fc.integer({ min: -400, max: 400 }).map(String),
);

/** One of our teletype games, each of which offers instructions first and another game last. */
export function teletypeGame(listing: string) {
  const computer = switchOn({ machine: "teletype" });
  const notes = computer.load(listing);

  /** Plays one game, with instructions, and gives all that it printed. Every line must fit the paper. */
  function play(seed: number, bot: Bot): string {
    let transcript = computer.run({ seed }).printed;
    let turn = computer.answer("y");
    for (let answers = 0; answers < MOST_ANSWERS; answers++) {
      transcript += turn.printed;
      expect(turn.status, transcript.slice(-500)).toBe("input");
      if (lastLine(turn.printed).startsWith("PLAY AGAIN")) break;
      turn = computer.answer(bot(turn.printed, lastLine(turn.printed)));
    }
    expect(computer.answer("n").status).toBe("ready");
    expect(transcript.split("\n").filter((line) => line.length > 72)).toEqual([]);
    return transcript;
  }

  /** Mixes junk with the game's own `words`, which carry it on to later questions and further games. */
  function expectToSurviveJunk(words: readonly string[]) {
    expect(notes).toEqual([]);
    const answer = fc.oneof(JUNK, fc.constantFrom(...words));
    const property = fc.property(fc.nat(), fc.array(answer, { minLength: 80, maxLength: 80 }), (seed, answers) => {
      let turn = computer.run({ seed });
      for (const each of answers) {
        turn = turn.status === "ready" ? computer.run({ seed }) : computer.answer(each);
        expect(["input", "ready"], turn.printed).toContain(turn.status);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 8, endOnFailure: true });
  }

  return { play, expectToSurviveJunk };
}

/** The eight directions of Convoy and Seabattle, with their steps east and south. */
export const COMPASS = [
  ["N", 0, -1],
  ["NE", 1, -1],
  ["E", 1, 0],
  ["SE", 1, 1],
  ["S", 0, 1],
  ["SW", -1, 1],
  ["W", -1, 0],
  ["NW", -1, -1],
] as const;
