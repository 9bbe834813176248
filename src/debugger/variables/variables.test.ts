import { expect, test } from "vitest";
import { MACHINES } from "../../machines/catalogue.ts";
import { valuesIn, withListing } from "../../testing/inside.ts";
import { variablesOf } from "./index.ts";

function after(name, statements) {
  const machine = MACHINES.find((each) => each.name === name);
  const { enter, attach } = withListing(
    machine,
    statements.map((statement, index) => `${index + 1} ${statement}`),
  );
  enter("RUN");
  return attach();
}

test.each(["teletype", "vic20", "c64"])("Microsoft's variables on the %s", (name) => {
  const inside = after(name, [
    'SPEED=-1/3:B=1E20:C%=-7:D$="HI"+CHR$(7):DEF FNF(B)=B',
    'DIM E(1,2),F%(1),G$(1):E(0,1)=1.5:E(1,0)=2:F%(1)=-300:G$(0)="X"',
  ]);
  expect(valuesIn(inside)).toEqual({
    ...{ SP: "-0.333333333", B: "100000000000000000000", "C%": "-7", D$: '"HI{7}"' },
    ...{ "E(": "0, 1.5, 0, 2, 0, 0", "F%(": "0, -300", "G$(": '"X", ""' },
  });
});

test.each(["zx81", "spectrum"])("Sinclair's variables on the %s", (name) => {
  const inside = after(name, [
    ...["LET SCORE2=.25", 'LET A$="HI 5"', "FOR I=1 TO 2", "NEXT I", "DIM B(2,2)", "LET B(1,2)=5"],
    ...["DIM C$(2,2,3)", 'LET C$(1,2)="AB"', "DIM D$(2)"],
  ]);
  expect(valuesIn(inside)).toEqual({
    ...{ SCORE2: "0.25", A$: '"HI 5"', I: "3", "B(": "0, 5, 0, 0" },
    ...{ C$: '"   ", "AB ", "   ", "   "', D$: '"  "' },
  });
});

test("the Apple 1's variables", () => {
  const inside = after("apple1", ["A1=-5", "DIM B(2),C$(9)", "B(2)=300", 'C$="HI"', "END"]);
  expect(valuesIn(inside)).toEqual({ A1: "-5", B: "0, 300", C$: '"HI"' });
});

test("a large array is read a page at a time", () => {
  const { session, memory } = after("teletype", ["DIM A(10,10):A(10,9)=4"]);
  const [{ size, elements }] = variablesOf(session.machine, memory, { identity: "A(", from: 100 });
  expect([size, elements.length, elements[19]]).toEqual([121, 21, { subscripts: [10, 9], value: "4" }]);
});
