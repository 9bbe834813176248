import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loudness, pitch, strength } from "../../../testing/chips.ts";
import { Sid } from "./sid.ts";

/** The data sheet's clock. */
const SECOND = 1_000_000;
const MILLISECOND = 1000;
const RATE = 48_000;
const [TRIANGLE, SAWTOOTH, PULSE, NOISE, GATE, SYNC, RING] = [16, 32, 64, 128, 1, 2, 4];

function setUp() {
  const clock = { cycles: 0 };
  const sid = new Sid(clock, SECOND);
  sid.write(24, 15);

  /** Voices count from 1. The envelope opens at once and stays. */
  function play(voice: number, hertz: number, control: number, { width = 2048, attackDecay = 0, hold = 0xf0 } = {}) {
    const frequency = Math.round((hertz * 2 ** 24) / SECOND);
    const values = [frequency & 0xff, frequency >> 8, width & 0xff, width >> 8, control, attackDecay, hold];
    for (const [register, value] of values.entries()) sid.write(7 * (voice - 1) + register, value);
  }
  function take(milliseconds: number) {
    clock.cycles += milliseconds * MILLISECOND;
    return sid.take(RATE);
  }
  /** A tenth of a second, once the click at the start is over. */
  function listen() {
    take(100);
    return take(100);
  }
  function envelopeAt(milliseconds: number) {
    clock.cycles = milliseconds * MILLISECOND;
    return sid.read(28);
  }
  return { clock, sid, play, take, listen, envelopeAt };
}

describe("oscillators", () => {
  test.each([
    ["triangle", TRIANGLE, 2048, [0, 1 / 9]],
    ["sawtooth", SAWTOOTH, 2048, [1 / 2, 1 / 3]],
    ["square", PULSE, 2048, [0, 1 / 3]],
    ["pulse of a third", PULSE, 1365, [1 / 2, 0]],
  ])("a %s has its pitch and its overtones", (_name, waveform, width, overtones) => {
    const { play, listen } = setUp();
    play(1, 440, waveform | GATE, { width });
    const sound = listen();
    expect(pitch(sound, RATE)).toBeCloseTo(440, 0);
    for (const [index, share] of overtones.entries()) {
      expect(strength(sound, RATE, 440 * (index + 2)) / strength(sound, RATE, 440)).toBeCloseTo(share);
    }
  });

  test("a voice is silent until its gate opens", () => {
    const { play, listen } = setUp();
    play(1, 440, SAWTOOTH);
    expect(loudness(listen())).toBeCloseTo(0, 4);
  });

  test("sync gives a voice the pitch of the one before it", () => {
    const { play, listen } = setUp();
    play(3, 200, 0);
    play(1, 470, SAWTOOTH | SYNC | GATE);
    const sound = listen();
    expect(strength(sound, RATE, 400)).toBeGreaterThan(50 * strength(sound, RATE, 470));
  });

  test("ring modulation gives the sum and the difference", () => {
    const { play, listen } = setUp();
    play(1, 130, 0);
    play(2, 1000, TRIANGLE | RING | GATE);
    const sound = listen();
    for (const hertz of [870, 1130]) expect(strength(sound, RATE, hertz)).toBeGreaterThan(0.1);
    expect(strength(sound, RATE, 1000)).toBeLessThan(0.002);
  });

  test("a change of volume clicks", () => {
    expect(setUp().take(1)[0]).toBeGreaterThan(0.1);
  });
});

describe("the filter", () => {
  /** The cutoff is near 1000 Hz. */
  function gain(mode: number, hertz: number, routing = 4) {
    const [plain = 0, filtered = 0] = [false, true].map((on) => {
      const { sid, play, listen } = setUp();
      play(3, hertz, TRIANGLE | GATE);
      if (on) for (const [index, value] of [21, routing, mode | 15].entries()) sid.write(22 + index, value);
      return strength(listen(), RATE, hertz);
    });
    return filtered / plain;
  }

  test.each([
    ["low", 16, 250, 1],
    ["low", 16, 3000, 1 / 9],
    ["high", 64, 250, 1 / 16],
    ["high", 64, 3000, 1],
    ["band", 32, 1000, Math.SQRT1_2],
  ])("%s pass (%i) at %i Hz lets through %f", (_name, mode, hertz, share) => {
    expect(gain(mode, hertz)).toBeCloseTo(share, 1);
  });

  test("resonance lifts the cutoff", () => {
    expect(gain(16, 1000, 0xf4)).toBeGreaterThan(2);
  });

  test("the third voice can be muted", () => {
    expect(gain(128, 1000, 0)).toBeCloseTo(0, 3);
  });
});

describe("what a program reads", () => {
  test("the envelope keeps the data sheet's times", () => {
    const { sid, play, envelopeAt } = setUp();
    play(3, 440, GATE, { attackDecay: 0xa9, hold: 0x89 });
    expect([100, 500, 550, 2000].map(envelopeAt)).toEqual([51, 255, 204, 8 * 17]);
    sid.write(20, 0xf9);
    expect(envelopeAt(3000)).toBe(8 * 17);
    sid.write(18, 0);
    expect(envelopeAt(3020)).toBe(116);
    expect(envelopeAt(3550)).toBeGreaterThan(0);
    expect(envelopeAt(3750)).toBe(0);
  });

  test("the oscillator's top eight bits", () => {
    const { clock, sid, play } = setUp();
    play(3, SECOND / 2 ** 12, SAWTOOTH);
    clock.cycles = 5 * 2 ** 12 + 100 * 16;
    expect(sid.read(27)).toBe(100);
  });

  test("noise is fit for dice, even at even intervals", () => {
    const { clock, sid, play } = setUp();
    play(3, 3900, NOISE);
    const counts = Array<number>(8).fill(0);
    for (; clock.cycles < 8000 * 512; clock.cycles += 512) counts[sid.read(27) >> 5]++;
    for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(100);
  });

  test("is the same with a listener, and after a snapshot", () => {
    const steps = fc.array(fc.tuple(fc.nat(24), fc.nat(255), fc.nat(3000)), { maxLength: 40, size: "max" });
    fc.assert(
      fc.property(steps, (writes) => {
        const clock = { cycles: 0 };
        const quiet = new Sid(clock, SECOND);
        let heard = new Sid(clock, SECOND);
        for (const [register, value, wait] of writes) {
          for (const sid of [quiet, heard]) sid.write(register, value);
          clock.cycles += wait;
          expect(heard.take(RATE).every((sample) => Math.abs(sample) <= 1)).toBe(true);
          const state = structuredClone(heard.snapshot());
          heard = new Sid(clock, SECOND);
          heard.restore(state);
          expect([heard.read(27), heard.read(28)]).toEqual([quiet.read(27), quiet.read(28)]);
        }
      }),
      { seed: 1, numRuns: 30 },
    );
  });
});
