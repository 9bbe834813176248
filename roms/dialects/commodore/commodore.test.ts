import { describe, expect, test } from "vitest";
import { c64 } from "../../../src/machines/commodore/c64/c64.ts";
import { vic20 } from "../../../src/machines/commodore/vic20/vic20.ts";
import { Session } from "../../../src/session/index.ts";
import { atPrompt } from "../../../src/testing/basic.ts";
import { run, screenOf, start } from "../../../src/testing/commodore.ts";

const cases = (machine, rows) =>
  test.each(rows)("%s", (program, screen, ...answers) => expect(run(machine, program, ...answers)).toBe(screen));

/** A line that pokes machine code into the tape buffer. */
const code = (...bytes) => `FOR I=828 TO ${827 + bytes.length}:READ B:POKE I,B:NEXT:DATA ${bytes}`;
const [JMP, JSR, RTS, LDA, INC] = [76, 32, 96, 169, 230];
const word = (value) => [value & 255, value >> 8];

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

  cases(vic20, [
    ['F=FRE(0):A$="X"+"YZ":B$=A$:C$="TEXT":DIM D%(1,2):PRINT F-FRE(0)', ` ${3 * 7 + 6 + 9 + 12}`],
    ["DIM A(1):B=0:PRINT PEEK(47)-PEEK(45)AND 255;PEEK(49)-PEEK(47)AND 255", " 7  17"],
    ['POKE 56,29:POKE 52,29:CLR:POKE 7424,9:FOR I=1 TO 500:A$=STR$(I)+"........":NEXT:PRINT PEEK(7424)', " 9"],
    ["REM|READ A:PRINT PEEK(57);PEEK(63)|DATA 1", " 20  30"],
    ["FOR I=0 TO 42:POKE I,255:NEXT:FOR I=67 TO 143:POKE I,255:NEXT:PRINT I", " 144"],
  ]);
});

describe("the clock", () => {
  cases(c64, [
    ['TI$="235900":PRINT TI$;INT(TI/60)', "235900 86340"],
    ['TI$="235959"|IF TI>100 THEN 20|PRINT TI$', "000000"],
    ["INPUT TI$:PRINT TI$", "? 010203|010203", "010203"],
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
  cases(c64, [
    ['OPEN 2,3:CMD 2,"A";:PRINT 1:PRINT#2,"B":CLOSE 2:PRINT#2', "A 1|B||?FILE NOT OPEN  ERROR IN 10"],
    ['OPEN 4,4:PRINT#4,"PAPER":PRINT"SCREEN"', "SCREEN"],
    ["OPEN 1,0:INPUT#1,A,B$:PRINT:PRINT B$;A", "5,X|X 5", "", "5,X"],
    ['PRINT"7,UP{home}";:OPEN 1,3:INPUT#1,A,B$:PRINT B$;A', "7,UP|UP 7"],
    ["OPEN 1,0:PRINT#1", "|?NOT OUTPUT FILE  ERROR IN 10"],
    ['OPEN 1,2,2,"SCORES"', "|?DEVICE NOT PRESENT  ERROR IN 10"],
    ["FOR I=1 TO 11:OPEN I,3:NEXT", "|?TOO MANY FILES  ERROR IN 10"],
  ]));

describe("machine code", () => {
  cases(c64, [
    [`${code(LDA, 33, JSR, ...word(65490), RTS)}|SYS 828:PRINT PEEK(780)`, "! 33"],
    [`${code(JSR, ...word(45482), 200, JMP, ...word(45969))}|POKE 785,60:POKE 786,3:PRINT 1+USR(300)`, " 302"],
    [`${code(INC, 97, RTS)}|POKE 785,60:POKE 786,3:PRINT USR(-1.25)`, "-2.5"],
    [`${code(JSR, ...word(65487), JMP, ...word(65490))}|SYS 828`, "HIH", "HI"],
    ['POKE 214,2:POKE 211,4:SYS 58640:PRINT"X"', "||    X"],
    ["REM|SYS 44444", "|?NO ROUTINE AT 44444  ERROR IN 20"],
    [`${code(2)}|SYS 828`, "The 6502 jammed on opcode $02 at $033C."],
  ]);

  test.each([
    [c64, 59953],
    [c64, 60033],
    [vic20, 60095],
  ])("a routine on the IRQ vector runs at each tick (%#)", (machine, onward) => {
    const hook = code(120, LDA, 73, 141, 20, 3, LDA, 3, 141, 21, 3, 88, RTS, INC, 251, JMP, ...word(onward));
    const work = 'A$="":FOR J=1 TO 9:A$=A$+STR$(J*J):NEXT:IF PEEK(251)<200 THEN 30';
    expect(run(machine, `${hook}|SYS 828|${work}|PRINT LEN(A$);VAL(RIGHT$(A$,2))`)).toBe(" 24  81");
  });

  test.each([
    ["a loop", [JMP, ...word(828)]],
    ["a loop with interrupts off", [120, JMP, ...word(829)]],
    ["a loop on the keyboard", [JSR, ...word(65508), JMP, ...word(828)]],
  ])("Break stops %s", (_, bytes) => {
    const session = start(c64, `${code(...bytes)}|SYS 828`);
    expect(session.runUntilWaiting(500_000)).toBe("budget");
    session.pressBreak();
    expect(session.runUntilWaiting(500_000)).toBe("waiting");
    expect(session.ending).toMatchObject({ reason: "broken", line: 20 });
  });

  test("a call to the reset routine ends the run and restores the screen, but keeps the program", () => {
    const { session, enter } = atPrompt({ machine: c64 });
    enter("1 POKE 53280,2:SYS 64738", "RUN");
    expect([session.ending.reason, session.screen.report().border]).toEqual(["finished", 14]);
    expect(enter("LIST")).toContain("1 POKE");
  });
});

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
