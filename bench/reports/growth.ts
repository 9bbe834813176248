import { printTable, type Row, ratio } from "../table.ts";
import type { Bench } from "./bench.ts";

/** Enough for the string collector to run many times. */
const STEPS = 10_000;

const times = (count: number, line: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => line(index)).join("\n");

/** A0 to A9, B0 and so on. */
const variable = (index: number): string => `${String.fromCharCode(65 + Math.floor(index / 10))}${index % 10}`;

/** Each has a loop of `steps` turns, which uses what comes last of `size` things. */
const CASES = [
  {
    name: "lines",
    size: 100,
    listing: (size: number, steps: number) => `1 GOTO 5000
      ${times(size, (index) => `${10 + index} PRINT "NEVER"`)}
      5000 FOR I=1 TO ${steps}:GOSUB 5030:GOTO 5010
      5010 NEXT I:END
      5030 RETURN`,
  },
  {
    name: "variables",
    size: 25,
    listing: (size: number, steps: number) => `${times(size, (index) => `${10 + index} ${variable(index)}=1`)}
      5000 FOR I=1 TO ${steps}:X=Y+I:Y=X-I:NEXT I`,
  },
  {
    name: "live strings",
    size: 50,
    listing: (size: number, steps: number) => `10 DIM S$(${size}):FOR I=1 TO ${size}:S$(I)="LIVE"+STR$(I):NEXT I
      20 A$="ABCDEFGHIJ":FOR I=1 TO ${steps}:B$=A$+"KLMNO":C$=MID$(B$,3,9):NEXT I`,
  },
];

export async function growth({ node }: Bench): Promise<void> {
  const rows: Row[] = [];
  for (const { name, size, listing } of CASES) {
    const perStep = async (count: number): Promise<number> => {
      const [short = 0, long = 0] = await node.probe("cyclesOf", [listing(count, STEPS), listing(count, 2 * STEPS)]);
      return (long - short) / STEPS;
    };
    const [small, large] = [await perStep(size), await perStep(10 * size)];
    rows.push([`${size} ${name}`, small, large, ratio(large, small, 2)]);
  }
  printTable("Growth, in ROM cycles a step", ["The same loop among", "as named", "ten times as many", "ratio"], rows);
}
