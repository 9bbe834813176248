import { describe, expect, test } from "vitest";
import { run, screenOf, spectrum, start, zx81 } from "../../../src/testing/sinclair.ts";

describe.each([
  [zx81, 40000],
  [spectrum, 0],
])("the key that ends a PAUSE (%#)", (machine, endless) => {
  const asking = (frames: number) => `PAUSE ${frames}|PRINT "(";INKEY$;")"|PAUSE 10|PRINT "(";INKEY$;")"`;

  test.each([endless, 1000])("is seen by INKEY$ for a moment, though it was only typed: PAUSE %i", (frames) => {
    const { session } = start(machine, asking(frames));
    session.runUntilWaiting(2_000_000);
    session.type("Z");
    session.runUntilWaiting(20_000_000);
    expect(screenOf(session)).toMatch(/^\(Z\)\|\(\)\|/);
  });

  test("is used up if a script gave it", () => {
    expect(run(machine, asking(endless), "Z")).toMatch(/^\(\)\|\(\) 0/);
  });
});
