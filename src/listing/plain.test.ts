import fc from "fast-check";
import { expect, test } from "vitest";
import { machineNamed } from "../testing/files.ts";
import { openText } from "./open-text.ts";
import { openPlain } from "./plain.ts";

const options = { machines: [], fallback: machineNamed("teletype") };

test("the short way gives what the long way gives", () => {
  const statement = fc.constantFrom(
    ...['PRINT "HI"', "print a", 'Print "Hi', "?", "A=INT(RND(1)*6)", "A=RND(6)", "A=RND", "GOTO 10", "End", "NEXT"],
    ...["IF A<B THEN 20", "IF A THEN", "INPUT A$", "REM", "REM THE END", "REM 90 END 95 END", "rem 12", "REMAINS"],
    ...["DATA 1,2,", "DATA ONE TWO", "PRINT  AB", "PRINT TI", "PRINT PI", "A=3D1", "LET A=1", "GET A$", "DIM A(20000)"],
    ...['PRINT "<br>"', 'PRINT "&lt;"', "PRINT 90 A", "PRINT A B C", "PRINT AT,1;2", "readers", "Return"],
  );
  const lines = fc.array(fc.array(statement, { minLength: 1, maxLength: 2 }), { minLength: 1, maxLength: 3 });
  let taken = 0;
  const property = fc.property(lines, fc.constantFrom("\n", "\r\n", "\n\n"), (lines, end) => {
    const text = lines.map((statements, index) => `${10 * index + 10} ${statements.join(":")}${end}`).join("");
    const plain = openPlain(text, options);
    if (!plain) return;
    taken++;
    expect(plain).toEqual(openText(text, options));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
  expect(taken).toBeGreaterThan(100);
});
