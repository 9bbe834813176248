import { describe, expect, test } from "vitest";
import { runBasic } from "../../../src/testing/apple1.ts";

const error = (name: string, line = 10): string => `*** ${name} ERR\nSTOPPED AT ${line}\n`;

test.each([
  ['PRINT "ABCDEF",1,"1234567",2', "ABCDEF  1       1234567         2\n"],
  ['PRINT -1;: TAB 5: PRINT "X";: TAB 2: TAB 0: TAB 300: TAB -4: PRINT "Y"', "-1  XY\n"],
  ["POKE -12270,225: TAB 2: PRINT 1", "A 1\n"],
  ["POKE 700,9: PRINT PEEK(700);PEEK(75);PEEK(77)", "9816\n"],
  ["POKE 700,256", error(">255")],
  ["COLOR=3: PLOT 1,2: HLIN 1,A AT 2: PRINT COLOR", "3\n"],
  ["PRINT USR(1)", error("NO USR")],
  ["T=1: IFTORBTHENFORI=TTOT: IFFORTTHENPRINTI", "1\n"],
  ['IF 0 THEN IF 1 THEN PRINT "A:": PRINT 2', "2\n"],
  ['IF 0 THEN REM ": PRINT 1\n20 PRINT 2', "2\n"],
  ["A=3: GOSUB A*10: GOTO 32767\n30 PRINT 1: RETURN", "1\n"],
  ["GOTO A+11", error("BAD BRANCH")],
  ["RETURN", error("BAD RETURN")],
  ["PRINT 0;: GOSUB 10", `000000000${error(">8 GOSUBS")}`],
  ["PRINT 0;: FOR I=1 TO 2: GOTO 10", `000000000${error(">8 FORS")}`],
  ["FOR I=1 TO 3: GOSUB 20: PRINT I: END\n20 NEXT I: RETURN", "4\n"],
  ["FOR I=20000 TO -20000 STEP -10000: NEXT I: PRINT I", "-30000\n"],
  ["FOR I=1 TO 2: FOR J=1 TO 9: NEXT I: NEXT J", error("BAD NEXT")],
  ["FOR I=1 TO 2: FOR J=3 TO 4: PRINT I;J;: NEXT J,I: PRINT", "13142324\n"],
  ["FOR I=-32766 TO -32767 STEP -1: PRINT I: IF I=-32767 THEN END: NEXT I", "-32766\n-32767\n"],
  ["FOR I=-30000 TO 30000: NEXT I: PRINT I", "30001\n"],
  ["A=5: PRINT NOT A;NOT 0;A AND 0;A OR 0;(A>1) AND (A<9);(A<1) AND (A<9)", "010110\n"],
  ["FOR I=-32767 TO -32767 STEP -1: NEXT I", error(">32767")],
])("%s", (program, printed) => {
  expect(runBasic(program)).toBe(printed);
});

describe("arrays and strings", () => {
  test.each([
    ["DIM A(300): A(300)=7: A(129)=2: A=1: PRINT A(300)+A(129)*A(1)", "9\n"],
    ["DIM A(256): A(257)=1", error("RANGE")],
    ["DIM A(300): PRINT A(0)", error("RANGE")],
    ["DIM A(0)", error("RANGE")],
    ["DIM A(-1)", error("RANGE")],
    ["DIM A$(0)", error("RANGE")],
    ["DIM A(2): A(3)=1", error("RANGE")],
    ['DIM A$(5): A$="ABCDE": DIM A$(2): PRINT LEN(A$)<3', "1\n"],
    ['DIM A$(3),B$(3): A$="AB": B$="AC": PRINT (A$=B$);(A$#B$);(A$="ABC");(A$=A$)', "0101\n"],
    ["DIM A(1100)", error("MEM FULL")],
    ["DIM A(32767)", error("MEM FULL")],
    ["A=5: DIM A(3): DIM A(9): B=1: A(9)=2: PRINT A;B", "51\n"],
    ["DIM A(3): B=1: DIM A(3)", error("DIM")],
    ["IF 0 THEN A=1: B=1: DIM A(3): PRINT 1", "1\n"],
    ["DIM A$(256)", error(">255")],
    ['A$="X": PRINT A$: A$="XY"', `X\n${error("STR OVFL")}`],
    ['DIM A$(9): A$="ABC": A$(2)=A$: A$(5)=A$(2): PRINT A$', "AABCABC\n"],
    ['DIM A$(5): A$="ABCDE": I=2: J=4: PRINT A$(I,I);A$(I,J);A$(I+1,J+1);A$(J,J-1);A$(5)', "BBCDCDEE\n"],
    ['DIM A$(5): A$="AB": PRINT 1+(A$(1,(A$="AB")+1)="AB")', "2\n"],
    ['A$="X": I=257: PRINT A$(I,I)', error("STRING")],
    ['A$="X": PRINT A$(1,257)', error("STRING")],
    ['A$(0)="X"', error("STRING")],
    ['DIM A$(255): FOR I=1 TO 256: A$(I)="X": NEXT I', error("STR OVFL")],
  ])("%s", (program, printed) => {
    expect(runBasic(program)).toBe(printed);
  });
});

describe("INPUT", () => {
  const retype = (name: string): string => `*** ${name} ERR\nRETYPE LINE\n`;

  test.each([
    ['INPUT "N",A,B: PRINT A;B', ["- 1 2", "+3,4"], "N?- 1 2\n?+3,4\n\n-123\n"],
    [
      "INPUT A: PRINT A",
      ["1,", "-", "1,99999", "7"],
      `?1,\n${retype("SYNTAX")}?-\n${retype("SYNTAX")}?1,99999\n${retype(">32767")}?7\n7\n`,
    ],
    ["DIM A(2): INPUT I,A(I): PRINT A(2)", ["2,9"], "?2,9\n9\n"],
    ['DIM A$(9): A$="A": INPUT A$(2): PRINT A$', [' "b,_'], '? "B,_\nA "B,_\n'],
    ["INPUT A: PRINT A", ["1".repeat(300), "7"], expect.stringMatching(/TOO LONG ERR\nRETYPE LINE\n\?7\n7\n$/)],
    ["INPUT A: PRINT A", ["12\b3"], "?12_3\n13\n"],
  ])("%s, given %j", (program, answers, printed) => {
    expect(runBasic(program, ...answers)).toEqual(printed);
  });
});

describe("a line is refused on entry", () => {
  test.each([
    "PRINT --1",
    "PRINT NOT -1",
    "PRINT 1,",
    "PRINT ,1",
    'PRINT "A"="A"',
    'PRINT "A',
    "PRINT 1 2 A",
    "PRINT ABS 1",
    'A="X"',
    "A$=1",
    'A$(1,2)="X"',
    'IF A$<"X" THEN 10',
    "IF 1 THEN",
    "IF 1 THEN 10+1",
    "IF 1 THEN PRINT )",
    "GOTO 10: PRINT )",
    "END: AB=1",
    "NEXT",
    "FOR A$=1 TO 2",
    "POKE 1",
    "PLOT 1",
    'PRINT 1+"A"',
    "PRINT LEN(1)",
    "STOP",
    "RUN",
    "HIMEM=8192",
  ])("%s", (line) => {
    expect(runBasic(line)).toBe("*** SYNTAX ERR");
  });

  test("for a number that is too large", () => {
    expect(runBasic("A=32768")).toBe("*** >32767 ERR");
    expect(runBasic("END\n32768 END")).toBe("*** >32767 ERR");
  });

  test("for its 128th character that counts", () => {
    const ofLength = (length: number): string => `A = 1 : REM${"X".repeat(length - "10A=1:REM".length)}`;
    expect(runBasic(ofLength(127))).toBe("");
    expect(runBasic(ofLength(128))).toBe("*** TOO LONG ERR");
    expect(runBasic(ofLength(400))).toBe("*** TOO LONG ERR");
  });
});
