import { describe, expect, test } from "vitest";
import { listed, open } from "../../testing/files.ts";

const c64 = (text: string) => open(text, { machine: "c64" });
const read = (text: string) => listed(c64(text));

/** The codes between the quotes of a one-line listing. */
function codesOf(string: string, keyword = "PRINT") {
  const program = c64(`1 ${keyword}"${string}"`);
  return program.kind === "listing" ? program.lines[0]?.keys?.slice(keyword.length + 3, -1) : undefined;
}

describe("named keys", () => {
  test.each([
    ["petcat", "{clr}{2 down}{rvon}{gry2}{f2}{$a0}{CBM-A}{SHIFT-*}~", [147, 17, 17, 18, 152, 137, 160, 176, 192, 255]],
    ["Studio", "{clear}{reverse on}{light blue}{dark grey}{space*2}", [147, 18, 154, 151, 32, 32]],
    [
      "Studio's graphics",
      "{cm a}{sh pound}{126}{cm @*2}{cm *}{ct f}{arrow left}",
      [176, 169, 126, 164, 164, 223, 6, 95],
    ],
    [
      "COMPUTE!",
      "{RVS}{OFF}{2 SPACES}{C= A}{SHIFT £}{C= 4}{2 SHIFT-SPACE}{N}",
      [18, 146, 32, 32, 176, 169, 151, 160, 160, 14],
    ],
    ["COMPUTE! in print", "[<A>][<1>][<2 T>]", [176, 129, 163, 163]],
    ["early Ahoy!", "{SC}{HM}{CD}{CR}{RV}{RO}{CY}{c Y}{s EP}", [147, 19, 17, 29, 18, 146, 159, 183, 169]],
    ["later Ahoy!", '[CLEAR][2"[DOWN]"][2" "][s B][c 5][SS][1]', [147, 17, 17, 32, 32, 194, 152, 160, 91, 49, 93]],
    ["Unicode", "♥┌£↑π^\\_", [211, 176, 92, 94, 255, 94, 92, 95]],
    ["others", "{ Down:2 }{left 2}{clr,red}{3*x}", [17, 17, 157, 157, 147, 28, 88, 88, 88]],
  ])("%s", (_, string, codes) => expect(codesOf(string)).toEqual(codes));

  test("brackets are text unless the listing is plainly Ahoy!'s", () => {
    expect(read('10 PRINT "[RETURN] OR [UP]"')).toEqual(['10 print "[return] or [up]"']);
  });

  test("an unknown brace is left out, with a note that names the line", () => {
    const program = c64('10 REM\n20 PRINT "{clr}{sparkle}HI"');
    expect(listed(program)[1]).toBe('20 print "{clr}hi"');
    expect(program.notes).toEqual([{ fileLine: 2, message: "in line 20, {sparkle} names no key, and is left out" }]);
  });

  test("every shape of π is the number in code", () => {
    expect(read("10 A={pi}+π+~+{126}+{SHIFT ↑}")).toEqual(["10 a=~+~+~+~+~"]);
  });

  test("a line that cannot be typed goes through memory", () => {
    const program = c64('20 END\n10 PRINT "A{return}B"');
    expect(program.kind).toBe("binary");
    expect(listed(program)).toEqual(['10 print "a{$0d}b"', "20 end"]);
  });
});

describe("letter case", () => {
  test.each([
    ["petcat's capitals are shifted", '10 print "Hi":rem Ho', '10 print "Hi":rem Ho'],
    ["a book's letters never are", '10 PRINT "{clr}Hi":REM Ho', '10 print "{clr}hi":rem ho'],
    ["Studio's are in strings", '10 PRINT "{clear}Hi":DATA Ho', '10 print "{clr}Hi":data ho'],
    ["and not if it has no small ones", '10 PRINT "{clear}HI"', '10 print "{clr}hi"'],
    ["the lower-case set has a use for both", '10 PRINT CHR$(14)"Hi"', '10 print chr$(14)"Hi"'],
    ["a stray capital in code is a letter", "10 for I=1 to 2:NEXT:end", "10 for i=1 to 2:next:end"],
    ["a capital cuts a keyword short", "10 pO1,pE(2):ifatHgoS9:?cH(1)", "10 poke1,peek(2):ifathengosub9:printchr$(1)"],
    ["the first keyword that fits wins", "10 gO1:rEa:reT:pR1:iN1,a", "10 goto1:reada:return:print#1:input#1,a"],
  ])("%s", (_, line, stored) => expect(read(line)).toEqual([stored]));
});

describe("the page's layout", () => {
  test("comment lines need no note", () => {
    expect(c64("!- a comment\n;another\n10 END")).toMatchObject({ lines: [{ fileLine: 3 }], notes: [] });
  });

  test("COMPUTE!'s lines fold, and end in a checksum", () => {
    const program = c64(
      '100 PRINT"{CLR}AB\n    CD":GOTO 1\n    20   :rem 12\n110 DATA 1,2,\n    3\n   :rem 7\n120 END:rem9',
    );
    expect(listed(program)).toEqual(['100 print"{clr}abcd":goto 120', "110 data 1,2,3", "120 end"]);
    expect(program).toMatchObject({ lines: [{ checksum: "12" }, { checksum: "7" }, { checksum: "9" }], notes: [] });
  });

  test.each([
    ["the New Automatic Proofreader", "MH 20 A=12\nFB 30 END"],
    ["Ahoy!", "•20 A=12     FJ\n•30 END      AB"],
  ])("%s's codes come off", (_, text) => expect(read(text)).toEqual(["20 a=12", "30 end"]));

  test.each([
    ["right-aligned numbers", "    5 a=1\n   10 b=2\n  100 end"],
    ["an indented loop", "1 for i=1 to 2\n    2 print ab\n3 next"],
    ["remarks that look like checksums", "1 a=1:rem 12\n2 b=2:rem 13\n3 end"],
  ])("%s are left alone", (_, text) => expect(read(text)).toEqual(text.split("\n").map((line) => line.trim())));

  test("a fold without checksums is joined with a note", () => {
    const program = c64("10 A=1:\n   B=2\nTHE END");
    expect(listed(program)).toEqual(["10 a=1:b=2"]);
    expect(program.notes.map(({ message }) => message)).toEqual([
      expect.stringContaining("joined to line 10"),
      expect.stringContaining("left out"),
    ]);
  });
});

test.each([
  ['10 PRINT "{clr}"', "c64", undefined],
  ['10 PRINT "{clr}":POKE 36879,8', "vic20", undefined],
  ['10 PRINT "[CLEAR]"', "c64", undefined],
  [";game.prg ==1201==\n10 end", "vic20", "8k"],
  ['10 PRINT "{A} {1} {YOUR NAME}"', "teletype", undefined],
])("%j is for the %s", (text, name, expansion) => {
  expect(open(text)).toMatchObject({ machine: { name }, expansion });
});
