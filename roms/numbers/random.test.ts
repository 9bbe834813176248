import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { HOST_PORT } from "../../src/devices/registers.ts";
import { SYSTEM_MAP } from "../../src/machines/system-map.ts";
import { exponentOf } from "../../src/testing/exact.ts";
import { Arithmetic, numberIn, operands, RUNS } from "../../src/testing/numbers.ts";
import { machinesWith } from "../../src/testing/routines.ts";

function step(state) {
  let s = state ^ (state << 8);
  s ^= s >>> 9;
  return (s ^ (s << 23)) >>> 0;
}

function stateFor(x) {
  const exponent = exponentOf(x);
  let state = (Math.abs(x) * 2 ** (32 - exponent)) ^ ((exponent + 128) * 0x01010101) || 1;
  for (let turn = 0; turn < 8; turn++) state = step(state);
  return state;
}

describe.each(machinesWith("reseedRandom"))("on the %s", (machine) => {
  const rom = new Arithmetic(machine);

  test("a negative argument starts the sequence from its own bits", () => {
    const notZero = operands.filter((x) => numberIn(x) !== 0);
    fc.assert(
      fc.property(notZero, (x) => {
        expect(rom.apply("reseedRandom", x)).toBe(stateFor(numberIn(x)) / 2 ** 32);
      }),
      RUNS,
    );
  });

  test("a mantissa that its exponent cancels starts from 1", () => {
    const x = -0x81818181 / 2 ** 31;
    expect(rom.apply("reseedRandom", x)).toBe(stateFor(x) / 2 ** 32);
  });

  test("nextRandom steps, and lastRandom does not", () => {
    rom.callWith("reseedRandom", -7);
    let state = stateFor(7);
    for (let turn = 0; turn < 2000; turn++) {
      state = step(state);
      expect([rom.apply("nextRandom", 0), rom.apply("lastRandom", 0)]).toEqual([state / 2 ** 32, state / 2 ** 32]);
    }
  });

  test.each([0, 1, 255, 256, 40000, 123456789, 2 ** 32 - 1])("the host's seed %i acts as RND of minus it", (seed) => {
    const bytes = [0, 8, 16, 24].map((shift) => (seed >>> shift) & 0xff);
    rom.cpu.system.set(bytes, SYSTEM_MAP.hostPort + HOST_PORT.seed);
    rom.callWith("seedRandom", 0);
    expect(rom.apply("lastRandom", 0)).toBe(stateFor(seed || 1) / 2 ** 32);
  });
});
