import { expect, test } from "vitest";
import { type Synthesiser, Track } from "./track.ts";

const SECOND = 1_000_000;
const RATE = 40_000;

/** Puts out the last value written, in hundredths, and counts the cycles that it is told of. */
class Level implements Synthesiser {
  value = 0;
  skipped = 0;
  played = 0;

  write(_register: number, value: number) {
    this.value = value;
  }
  skip(cycles: number) {
    this.skipped += cycles;
  }
  play(cycles: number) {
    this.played += cycles;
    return this.value / 100;
  }
}

function setUp() {
  const clock = { cycles: 0 };
  const level = new Level();
  return { clock, level, track: new Track(clock, SECOND, level) };
}

test("a write is heard at its own moment", () => {
  const { clock, track } = setUp();
  clock.cycles = 2500;
  track.write(0, 50);
  clock.cycles = 5000;
  const samples = track.take(RATE);
  expect([samples.length, samples[99], samples[100]]).toEqual([200, 0, 0.5]);
});

test("takes of any length add up to the time that passed", () => {
  const { clock, track } = setUp();
  let count = 0;
  for (clock.cycles = 0; clock.cycles <= 99_900; clock.cycles += 999) count += track.take(RATE).length;
  expect(count).toBe(3996);
});

test("without a listener nothing is played, and a late one hears only the end", () => {
  const { clock, level, track } = setUp();
  for (; clock.cycles < 10 * SECOND; clock.cycles += 100) track.write(0, 7);
  expect(level.played).toBe(0);
  expect(track.take(RATE).length).toBe(RATE / 4);
  expect([level.value, level.skipped + level.played]).toEqual([7, 10 * SECOND]);
});

test("a steady level dies away, and a loud one is clipped", () => {
  const { clock, track } = setUp();
  track.write(0, 200);
  clock.cycles = SECOND / 5;
  const samples = track.take(RATE);
  expect(samples[0]).toBe(1);
  expect(samples.at(-1)).toBeCloseTo(0, 5);
});

test("a chip at rest costs nothing to listen to, and is heard again at its next write", () => {
  const { clock, level, track } = setUp();
  const listen = () => {
    clock.cycles += SECOND / 10;
    return track.take(RATE);
  };
  for (let take = 0; take < 30; take++) listen();
  const { played } = level;
  expect(listen()).toEqual(new Float32Array(RATE / 10));
  expect(level.played).toBe(played);
  track.write(0, 50);
  expect(listen()[0]).toBeCloseTo(0.5);
});
