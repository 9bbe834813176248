import { describe, expect, test } from "vitest";
import { c64 } from "../../../src/machines/commodore/c64/c64.ts";
import { vic20 } from "../../../src/machines/commodore/vic20/vic20.ts";
import { Session } from "../../../src/session/index.ts";
import { atPrompt } from "../../../src/testing/basic.ts";
import { cases, screenOf, start } from "../../../src/testing/commodore.ts";

describe("memory", () => {
  test.each([
    [c64, undefined, 38911],
    [vic20, undefined, 3583],
    [vic20, "3k", 6655],
    [vic20, "8k", 11775],
    [vic20, "16k", 19967],
  ])("has its period size (%#)", (machine, expansion, size) => {
    const session = new Session(machine, { seed: 1, expansion });
    session.type("PRINT FRE(0)-65536*(FRE(0)<0)\n");
    session.runUntilWaiting();
    expect(session.takeTranscript()).toContain(`\n ${size - 2} \n`);
  });

  cases([
    ['F=FRE(0):A$="X"+"YZ":B$=A$:C$="TEXT":DIM D%(1,2):PRINT F-FRE(0)', ` ${3 * 7 + 6 + 9 + 12}`],
    ["DIM A(1):B=0:PRINT PEEK(47)-PEEK(45)AND 255;PEEK(49)-PEEK(47)AND 255", " 7  17"],
    ['POKE 56,29:POKE 52,29:CLR:POKE 7424,9:FOR I=1 TO 500:A$=STR$(I)+"........":NEXT:PRINT PEEK(7424)', " 9"],
    ["X=5:DIM A(9):GOSUB 20|CLR:DIM A(99):PRINT X:RETURN", " 0||?RETURN WITHOUT GOSUB  ERROR IN 20"],
    ["REM|READ A:PRINT PEEK(57);PEEK(63)|DATA 1", " 20  30"],
    ["FOR I=0 TO 42:POKE I,255:NEXT:FOR I=67 TO 143:POKE I,255:NEXT:PRINT I", " 144"],
  ]);
  cases([["POKE 56,255:CLR:A$=STR$(7):PRINT A$", " 7"]], [c64]);
});

describe("the clock", () => {
  cases([
    ['TI$="235900":PRINT TI$;INT(TI/60)', "235900 86340"],
    ['TI$="235959"|IF TI>100 THEN 20|PRINT TI$', "000000"],
    ["INPUT TI$:PRINT TI$", "? 010203|010203", "010203"],
    ['TI$="001812"|IF TI<65536 THEN 20|PRINT PEEK(160)', " 1"],
    ['TI$="12:00"', "|?ILLEGAL QUANTITY  ERROR IN 10"],
    ["TI=0", "|?SYNTAX  ERROR IN 10"],
    ["PRINT π;ST", " 3.14159265  0"],
  ]);

  test.each([c64, vic20])("at period speed, an empty loop of 1000 takes the $title about 1.1 seconds", (machine) => {
    const session = start(machine, "T=TI:FOR I=1 TO 1000:NEXT:PRINT TI-T");
    session.paced = true;
    session.runUntilWaiting();
    // To a tenth of a second, and one tick more, since the clock may tick at any point of the loop.
    expect(Math.abs(Number.parseInt(screenOf(session), 10) - 1.1 * 60)).toBeLessThan(4);
  });
});

describe("files", () =>
  cases([
    ['OPEN 2,3:CMD 2,"A";:PRINT 1:PRINT#2,"B":CLOSE 2:PRINT#2', "A 1|B||?FILE NOT OPEN  ERROR IN 10"],
    ['OPEN 4,4:PRINT#4,"PAPER":PRINT"SCREEN"', "SCREEN"],
    ["OPEN 1,0:INPUT#1,A,B$:PRINT:PRINT B$;A", "5,X|X 5", "", "5,X"],
    ['PRINT"7,UP{home}";:OPEN 1,3:INPUT#1,A,B$:PRINT B$;A', "7,UP|UP 7"],
    ["OPEN 1,0:PRINT#1", "|?NOT OUTPUT FILE  ERROR IN 10"],
    ['OPEN 1,2,2,"SCORES"', "|?DEVICE NOT PRESENT  ERROR IN 10"],
    ["CLOSE 9:OPEN 1,3:OPEN 1,0", "|?FILE OPEN  ERROR IN 10"],
    ["OPEN 4,4:INPUT#4,A", "|?NOT INPUT FILE  ERROR IN 10"],
    ["OPEN 0,8", "|?NOT INPUT FILE  ERROR IN 10"],
    ['PRINT"A7{home}";:OPEN 1,3:GET#1,A$,B:PRINT:PRINT B;A$', "A7| 7 A"],
    ['PRINT"X{home}";:OPEN 1,3:INPUT#1,A', "X||?FILE DATA  ERROR IN 10"],
    ["FOR I=1 TO 11:OPEN I,3:NEXT", "|?TOO MANY FILES  ERROR IN 10"],
  ]));

describe("LOAD", () => {
  const PRINT_7 = [0x99, 0x37, 0];
  const load = (machine, address, bytes) => {
    const { session, enter, settle } = atPrompt({ machine });
    session.loadProgram({ address, bytes: Uint8Array.from(bytes) });
    settle();
    return { enter, refusals: session.takeRefusals() };
  };

  test("moves another machine's program to this one's start, and mends its links", () => {
    expect(load(vic20, 2049, [9, 9, 1, 0, ...PRINT_7, 9, 9, 2, 0, ...PRINT_7, 0, 0]).enter("RUN")).toBe(" 7 \n 7 \n");
  });

  test("keeps the whole lines of a file that is cut short", () => {
    expect(load(c64, 2049, [9, 9, 1, 0, ...PRINT_7, 9, 9, 2, 0, 0x99]).enter("LIST")).toBe("\n1 PRINT7");
  });

  test("refuses a program that does not fit", () => {
    expect(load(vic20, 2049, Array(4000).fill(1)).refusals[0].message).toBe("?OUT OF MEMORY ERROR");
  });

  test("puts machine code where it says", () => {
    expect(load(c64, 49152, [42]).enter("PRINT PEEK(49152)")).toBe(" 42 \n");
  });
});
