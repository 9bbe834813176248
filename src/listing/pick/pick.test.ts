import { describe, expect, test } from "vitest";
import { machineNamed, open } from "../../testing/files.ts";

const remarks = (count: number): string =>
  Array.from({ length: count }, (_, index) => `\n${index + 100} REM ${"X".repeat(44)}`).join("");

test.each([
  ['10 PRINT "HI":GET A$:POKE 900,1', "teletype", "no sign of another machine"],
  ["10 TI=5:PI=3:PRINT TI;PI;53280", "teletype", "no sign"],
  ['10 LET I$="POKE 53280,0":REM POKE 36879,8', "teletype", "no sign"],
  ["10 PRINT 2↑3:PRONT", "teletype", "no sign"],
  ["10 IF A THEN 20 ELSE 30", "teletype", "no sign"],
  ["10 PRINT CHR$(147)", "c64", "line 10 prints the Commodore control code 147"],
  ["10 V=53248\n20 POKE V+21,1", "c64", "line 10 uses address 53248, in its video chip"],
  ["10 IF TI<60 THEN 10", "c64", "line 10 reads the clock"],
  ["10 OPEN 1,0:CLOSE 1", "c64", "line 10 is BASIC there, and not on the teletype"],
  ['10 PRINT "{clr}"\n20 POKE 36878,15', "vic20", "line 20 uses address 36878"],
  [`10 PRINT CHR$(147)${':PRINT "TWENTY LETTERS ACROSS"'.repeat(5)}`, "vic20", "laid out for 22 columns"],
  ["10 LET A=INT(RND*6)", "spectrum", "RND without brackets"],
  ["10 BORDER 1: INK 7", "spectrum", "line 10 is BASIC there"],
  ["10 LET A$=B$(2 TO 3)", "spectrum", "line 10 is BASIC there"],
  ["10 SCROLL\n20 PRINT RND", "zx81", "line 10 is BASIC there, and not on the Spectrum"],
  ["10 PRINT CHR$(RND*9+18)", "zx81", "the ZX81's own codes"],
  ["10 PRINT CHR$(INT(RND*26)+38)", "zx81", "the ZX81's own character codes"],
  ['10 INPUT "AGE",A\n20 PRINT A MOD 2', "apple1", "line 20 uses MOD"],
  ["10 IF A#1 THEN 10", "apple1", "line 10 is BASIC there"],
  ["10 POKE -12270,65", "apple1", "its keyboard or display"],
  ["0300: A9 00 60", "apple1", "a hex dump"],
])("%j is for the %s", (text, name, grounds) => {
  expect(open(text)).toMatchObject({ machine: { name }, reason: expect.stringContaining(grounds) });
});

describe("a VIC-20 gets", () => {
  test.each([
    ["no expansion that it does not need", `10 POKE 36879,8${remarks(60)}`, undefined],
    ["3K for a longer program", `10 POKE 36879,8${remarks(80)}`, "3k"],
    ["room for arrays", "10 POKE 36879,8:DIM A(40,40)", "8k"],
    ["room for arrays whose size is in a variable", "10 POKE 36879,8:N=3000:DIM A(N)", "16k"],
    ["8K for a screen that has moved", "10 POKE 4096,1:POKE 37888,0", "8k"],
  ])("%s", (_, text, expansion) => expect(open(text)).toMatchObject({ machine: { name: "vic20" }, expansion }));

  test("an expansion that the user did not ask for only on request", () => {
    const text = `10 END${remarks(80)}`;
    expect(open(text, { machine: "vic20" }).expansion).toBeUndefined();
    expect(open(text, { machine: "vic20", fitMemory: true }).expansion).toBe("3k");
  });
});

test.each([
  ["vic20", '10 PRINT "{clr}"', "vic20"],
  ["vic20", "10 POKE 53280,0", "c64"],
  ["vic20", `10 PRINT "{clr}"${remarks(500)}`, "c64"],
  ["zx81", "10 PRINT RND", "zx81"],
  ["spectrum", '10 PRINT "HI"', "spectrum"],
  ["spectrum", "10 A=1\n20 END", "teletype"],
  ["c64", "10 IF A THEN 20 ELSE 30", "teletype"],
])("the %s that is switched on stays if the listing suits it (%#)", (fallback, text, name) => {
  expect(open(text, { fallback: machineNamed(fallback) }).machine.name).toBe(name);
});
