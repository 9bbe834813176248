import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MACHINES } from "../../src/machines/catalogue.ts";
import { withListing } from "../../src/testing/inside.ts";

const LOOP = ["10 LET S=0", "20 FOR I=1 TO 2", "30 GOSUB 300", "40 NEXT I", "50 GOTO 400", "300 REM", "310 RETURN"];
const ASKING = ["10 INPUT A", "20 LET A=A+1", "30 IF A<9 THEN GOTO 10", "40 STOP"];
const BUSY = [
  ...["10 LET S=1", "20 FOR I=1 TO 12", "30 FOR J=1 TO 9", "40 GOSUB 300", "50 NEXT J", '60 PRINT S;" ";', "70 NEXT I"],
  ...["80 GOTO 400", "300 LET S=S+I*J", "310 IF S>99 THEN LET S=S-97", "320 IF S>99 THEN GOTO 310", "330 RETURN"],
];

describe.each(MACHINES)("$title", (machine) => {
  const last = machine.name === "apple1" ? "END" : "STOP";

  function traced(lines) {
    const setup = withListing(machine, [...lines.map((line) => line.replace("STOP", last)), `400 ${last}`]);
    const reported = [];
    const trace = (on) => setup.session.board.trace(on ? (line) => void reported.push(line) : undefined);
    return { ...setup, reported, trace };
  }

  test("each line of the program is reported as it starts, and a command is not", () => {
    const { enter, reported, trace } = traced(LOOP);
    trace(true);
    enter("RUN");
    enter("PRINT 1");
    expect(reported).toEqual([10, 20, 30, 300, 310, 40, 30, 300, 310, 40, 50, 400]);
  });

  test("reports begin straight after an INPUT that was half answered, though the code behind it is old", () => {
    const { session, enter, reported, trace } = traced(ASKING);
    for (const line of ["RUN", "1", "2"]) enter(line);
    session.type("1");
    enter();
    trace(true);
    enter();
    enter("0");
    expect(reported).toEqual([20, 30, 40]);
    expect(enter("PRINT A")).toMatch(/\b11\b/);
  });

  test("a run takes as many cycles after reports have ceased as if there had been none", () => {
    const cycles = [false, true].map((on) => {
      const { session, enter, trace } = traced(LOOP);
      trace(on);
      enter("RUN");
      trace(false);
      enter("RUN"); // pays for emptying the cache once more
      enter("RUN");
      return session.commandCycles;
    });
    // A timer's tick may fall within either run.
    expect(Math.abs(cycles[1] - cycles[0])).toBeLessThan(machine.clock ? 700 : 1);
  });

  test("a program prints the same, whenever reports are switched on and off", () => {
    const { session, enter, trace, reported } = traced(BUSY);
    const start = session.snapshot();
    const expected = enter("RUN");
    const switching = fc.property(fc.array(fc.integer({ min: 1, max: 20_000 }), { minLength: 9 }), (slices) => {
      session.restore(start);
      session.type("RUN\n");
      let printed = "";
      for (const [index, cycles] of slices.entries()) {
        trace(index % 2 === 0);
        printed += enter(undefined, cycles);
      }
      expect(printed + enter()).toBe(expected);
    });
    fc.assert(switching, { seed: 6502, numRuns: 25 });
    expect(reported).toContain(320);
  });

  test.runIf(machine.clock)("period speed holds", () => {
    const [without, within] = [false, true].map((on) => {
      const { session, enter, trace } = traced(BUSY);
      session.paced = true;
      trace(on);
      enter("RUN");
      return session.commandCycles;
    });
    expect(within / without).toBeCloseTo(1, 1.7);
  });
});
