import { describe, expect, test } from "vitest";
import { run, spectrum, switchOn, zx81 } from "../../../src/testing/sinclair.ts";

const ones = (count: number): string => Array(count).fill(1).join();
const nameOf = (length: number, index = 0): string => `N${index}`.padEnd(length, "X");
const OUT_OF_MEMORY = /(^| )4\/\d+$/;

describe.each([zx81, spectrum])("on the $title", (machine) => {
  test.each([
    ["a name of 200 characters", `LET ${nameOf(200)}=1|PRINT ${nameOf(200)}`, /^1 0\/20$/],
    ["a longer name", `LET ${nameOf(201)}=1`, /^10: Nonsense/],
    [
      "too many long names",
      Array.from({ length: 20 }, (_, at) => `LET ${nameOf(200, at)}=1`).join("|"),
      /^1\d0: |^4\//,
    ],
    ["100 dimensions", `DIM A(${ones(100)})|LET A(${ones(100)})=7|PRINT A(${ones(100)})`, /^7 0\/30$/],
    ["more dimensions", `DIM A(${ones(110)})`, /^10: /],
    ["more dimensions of a string", `PRINT A$(${ones(110)})`, /^10: /],
    ["VAL of 2,400 characters", 'DIM A$(2400)|LET A$="1+1"|PRINT VAL A$', /^2 0\/30$/],
    ["VAL of far more", `LET A$="1${"+1".repeat(1500)}"|PRINT VAL A$`, OUT_OF_MEMORY],
  ])("%s", (_, program, outcome) => {
    expect(run(machine, program)).toMatch(outcome);
  });

  test("an answer that is too long is report G", () => {
    expect(run(machine, "INPUT A$", "X".repeat(4200))).toBe("G/10");
  });

  test("an error deep in calls leaves none of them to the next run", () => {
    const { type } = switchOn(machine);
    type("10 LET N=0\n20 LET N=N+1\n30 IF N<500 THEN GOSUB 20\n40 STOP\n50 RETURN\nRUN\n");
    expect(type("RUN 50\n")).toMatch(/^7/);
  });
});

test.each([
  [zx81, "FOR I=1 TO 0|PRINT 0|NEXT I|GOSUB 80|PRINT I|GOTO 99|RETURN", "1 0/70"],
  [
    spectrum,
    "FOR i=1 TO 0: PRINT 0|NEXT i: RESTORE 50: READ a,b|PRINT FN f(a,b)|DATA 2: DATA 3|DEF FN f(x,y)=x*y+i",
    "7 0/60",
  ],
])("a program runs the same wherever the edge of a page falls in it (%#)", (machine, program, outcome) => {
  const lengths = Array.from({ length: 256 }, (_, length) => length);
  expect(lengths.filter((length) => run(machine, `REM ${"X".repeat(length)}|${program}`) !== outcome)).toEqual([]);
});
