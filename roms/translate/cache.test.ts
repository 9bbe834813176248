import { describe, expect, test } from "vitest";
import { c64 } from "../../src/machines/commodore/c64/c64.ts";
import { teletype } from "../../src/machines/teletype.ts";
import { runListing } from "../../src/testing/basic.ts";

const lines = (count, first, text) => Array.from({ length: count }, (_, index) => `${first + index} ${text(index)}`);

describe.each([teletype, c64])("on the $title", (machine) => {
  const printed = (...parts) =>
    runListing(parts.flat().join("\n"), { machine }).transcript.replace("  ERROR", " ERROR");

  test("loops, calls and functions outlive the code that they were translated into", () => {
    const severalCaches = lines(900, 100, () => "S=S+1:S=S+.5:S=S-FNH(S)+S");
    const main = ["1 DEF FNH(X)=X+.5", "2 FOR I=1 TO 3:GOSUB 10:NEXT:PRINT S;I;J:END", "10 FOR J=1 TO 2"];
    expect(printed(main, severalCaches, "2000 NEXT J:RETURN")).toBe(` ${900 * 6}  4  3 \n`);
  });

  test("an error names its line after the cache has been emptied", () => {
    expect(printed(lines(1500, 1, (index) => `X=X+1:Y=X*X-X/${index === 1400 ? 0 : 2}`))).toBe(
      "\n?DIVISION BY ZERO ERROR IN 1401",
    );
  });

  test("the statement with the most code to a character fits wherever it falls", () => {
    const dense = lines(40, 1, () => `PRINT ${"U.".repeat(120)}`);
    expect(printed(dense).match(/0/g)).toHaveLength(40 * 240);
  });

  test("every line of a long program can be jumped to", () => {
    const count = 1200;
    const hop = lines(
      count,
      1,
      (index) => `N=N+1:GOTO ${((index + 7) % count) + 1 === 1 ? 5000 : ((index + 7) % count) + 1}`,
    );
    expect(printed(hop, "5000 PRINT N")).toBe(` ${count} \n`);
  });

  test("hundreds of variables and arrays keep their values while the arrays move", () => {
    const name = (index) => `${"JKQVWXYZ"[index % 8]}${"0123456789BCDHJKLMPQUVWXYZ"[Math.floor(index / 8)]}`;
    const fill = lines(200, 1, (index) => `${name(index)}(2)=${index}:${name(index)}=1:${name(index)}$="S"+""`);
    const sum = lines(200, 1000, (index) => `A=A+${name(index)}(2)+${name(index)}+LEN(${name(index)}$)`);
    expect(printed(fill, sum, "2000 PRINT A")).toBe(` ${(199 * 200) / 2 + 400} \n`);
  });
});
