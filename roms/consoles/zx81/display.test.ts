import { expect, test } from "vitest";
import { run, start, zx81 } from "../../../src/testing/sinclair.ts";

test.each([
  ['PRINT "A";CHR$ 118;"B"', "A|B 0/10"],
  ["PRINT TAB 256;1", "B/10"],
  ['PRINT "A"|PLOT 0,43', "▘ 0/20"],
  ['PRINT AT 0,31;"A";|LET P=PEEK 16398+256*PEEK 16399|PRINT P-PEEK 16396-256*PEEK 16397', "A|34 0/30"],
  ["PLOT 64,0", "B/10"],
  ["PLOT 0,44", "B/10"],
  ["PRINT CHR$ 195;CHR$ 130", "?▙ 0/10"],
])("%s", (program, outcome) => {
  expect(run(zx81, program)).toBe(outcome);
});

test("a PAUSE of 32768 or more lasts until a key", () => {
  const { session } = start(zx81, "PAUSE 32768|PRINT 1");
  expect([session.runUntilWaiting(), session.ending]).toEqual(["waiting", undefined]);
  session.type("A");
  session.runUntilWaiting();
  expect(session.ending).toMatchObject({ reason: "finished" });
});
