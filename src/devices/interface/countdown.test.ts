import fc from "fast-check";
import { expect, test } from "vitest";
import { Countdown } from "./countdown.ts";

test("catching up gives what counting every cycle would", () => {
  fc.assert(
    fc.property(fc.nat(255), fc.array(fc.nat(600)), (latch, waits) => {
      const clock = { cycles: 0 };
      const timer = new Countdown(clock, 1);
      timer.setLatchByte(0, latch);
      timer.setLatchByte(1, 0);
      timer.load();
      timer.control(true, false);
      let count = latch;
      for (const wait of waits) {
        let fired = false;
        for (let cycle = 0; cycle < wait; cycle++) {
          fired ||= count === 0;
          count = count === 0 ? latch : count - 1;
        }
        clock.cycles += wait;
        expect([timer.countByte(0), timer.takeFired(), timer.due]).toEqual([count, fired, clock.cycles + count + 1]);
      }
    }),
    { seed: 1 },
  );
});
