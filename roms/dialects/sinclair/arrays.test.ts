import { describe, expect, test } from "vitest";
import { run, spectrum, zx81 } from "../../../src/testing/sinclair.ts";

describe.each([zx81, spectrum])("on the $title", (machine) => {
  test.each([[[300]], [[3, 4]], [[2, 300]], [[300, 2]], [[2, 3, 4]], [[2, 2, 2, 3]]])(
    "each element of an array of %j has a cell of its own",
    (bounds) => {
      const indexes = [..."IJKL"].slice(0, bounds.length);
      const each = (statement: string): string[] => [
        "LET N=0",
        ...indexes.map((index, at) => `FOR ${index}=1 TO ${bounds[at]}`),
        "LET N=N+1",
        statement,
        ...indexes.map((index) => `NEXT ${index}`).reverse(),
      ];
      const element = `E(${indexes})`;
      const lines = [`DIM E(${bounds})`, "LET R=0", ...each(`LET ${element}=N/4`), ...each(`LET R=R+(N=4*${element})`)];
      const cells = bounds.reduce((product, bound) => product * bound);
      expect(run(machine, [...lines, "PRINT R"].join("|"))).toBe(`${cells} 0/${10 * (lines.length + 1)}`);
    },
  );

  test.each([
    ["DIM A(2,2)|PRINT A(3,1)", "3/20"],
    ["DIM A(2,2)|PRINT A(1)", "3/20"],
    ["DIM A(2,2,2)|PRINT A(1,1,3)", "3/20"],
    ["DIM A(300)|LET A(256)=1|PRINT A(256);A(257)|PRINT A(40000)", "10 3/40"],
    ["DIM A(2)|PRINT A(-1)", "B/20"],
    ["DIM A(200,200)", "4/10"],
    ["DIM A$(0)", "3/10"],
    ["DIM A$(300,300)", "4/10"],
    ["PRINT Q$(1)", "2/10"],
    ['DIM A$(4)|LET A$="ABCDEF"|PRINT A$|LET A$="X"|PRINT A$;"."', "ABCD|X   . 0/50"],
    ['DIM A$(600)|LET A$(256)="M"|LET B$=A$|PRINT A$=B$;A$(256 TO 256);|LET B$(600)="Z"|PRINT A$<B$', "1M1 0/60"],
    ['DIM A$(300)|LET A$(289 TO )="END"|PRINT A$', `${"|".repeat(9)}END 0/30`],
    ['LET A$="AB"|PRINT A$<"ABC";A$>"AB";A$>="AB";"B">A$;""<A$', "10111 0/20"],
  ])("%s", (program, outcome) => {
    expect(run(machine, program)).toBe(outcome);
  });

  test("arrays keep their values as variables are made below them, and as others are replaced", () => {
    const names = Array.from({ length: 80 }, (_, index) => `LET V${index}=${index}`).join("|");
    const program = `DIM A(100)|DIM B(100)|LET B(100)=7|${names}|DIM A(5)|PRINT B(100)+V79+V0+A(5)`;
    expect(run(machine, program)).toBe("86 0/850");
  });
});
