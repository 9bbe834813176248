import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { open } from "../testing/files.ts";
import { Operator } from "./operator.ts";
import { Runner } from "./runner.ts";

/** The wall clock is a fake one, which moves only when a test says so. */
let now = 0;

class TimerChannel {
  readonly port1 = { onmessage() {} };
  readonly port2 = { postMessage: () => setTimeout(() => this.port1.onmessage()) };
}

beforeEach(() => {
  now = 0;
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  vi.stubGlobal("MessageChannel", TimerChannel);
  vi.stubGlobal("performance", { now: () => now });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function pass(ms: number): void {
  for (const end = now + ms; now < end; now++) vi.advanceTimersByTime(1);
}

/** Starts a program on a C64, and gives a way to count the emulated seconds that some act takes. */
function start(listing: string) {
  const program = open(listing, { machine: "c64" });
  const operator = new Operator(program, () => 1);
  operator.load(program);
  operator.run();
  new Runner(operator);
  pass(200);
  const secondsIn = (act: () => void) => {
    const before = operator.session.cycles;
    act();
    return (operator.session.cycles - before) / program.machine.clock;
  };
  return { operator, secondsIn };
}

test.each([
  ["running", "10 GOTO 10"],
  ["polling", "10 GET A$: GOTO 10"],
  ["waiting", "10 INPUT A$"],
])("at Period speed a machine that is %s keeps to the wall clock", (_state, listing) => {
  const seconds = start(listing).secondsIn(() => pass(5000));
  expect(Math.abs(seconds - 5)).toBeLessThan(0.1);
});

test("after a stall it makes up only a moment", () => {
  const { secondsIn } = start("10 GOTO 10");
  now += 60_000;
  expect(secondsIn(() => pass(100))).toBeLessThan(0.35);
});

test("a waiting machine wakes only a few times a second", () => {
  const steps = vi.spyOn(start("10 INPUT A$").operator, "step");
  pass(1000);
  expect(steps.mock.calls.length).toBeLessThan(25);
});
