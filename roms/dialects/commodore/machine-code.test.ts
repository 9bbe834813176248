import { describe, expect, test } from "vitest";
import { c64 } from "../../../src/machines/commodore/c64/c64.ts";
import { vic20 } from "../../../src/machines/commodore/vic20/vic20.ts";
import { atPrompt } from "../../../src/testing/basic.ts";
import { cases, run, start } from "../../../src/testing/commodore.ts";

/** A line that pokes machine code into the tape buffer. */
const code = (...bytes) => `FOR I=828 TO ${827 + bytes.length}:READ B:POKE I,B:NEXT:DATA ${bytes}`;
const [JMP, JSR, RTS, LDA, INC] = [76, 32, 96, 169, 230];
const word = (value) => [value & 255, value >> 8];

/** Calls a routine with these registers. */
const call = (address, { a = 0, x = 0, y = 0, carry = 0 } = {}) =>
  `POKE 780,${a}:POKE 781,${x}:POKE 782,${y}:POKE 783,${carry}:SYS ${address}`;
const [A, X, Y, CARRY, ZERO] = ["PEEK(780)", "PEEK(781)", "PEEK(782)", "(PEEK(783)AND 1)", "(PEEK(783)AND 2)"];

describe("the jump table", () => {
  const open = (file, device) => `${call(65466, { a: file, x: device })}|${call(65469)}:SYS 65472`;
  const readKeys = [JSR, ...word(65487), JSR, ...word(65490), 201, 13, 208, 246, RTS];
  cases([
    [`${code(LDA, 33, JSR, ...word(65490), RTS)}|SYS 828:PRINT ${A}`, "! 33"],
    [`${code(...readKeys)}|SYS 828:PRINT"."`, "HIHI|.", "HI"],
    [`${call(65520, { x: 2, y: 3 })}:PRINT"AB";|${call(65520, { carry: 1 })}:PRINT ${X};${Y}`, "||   AB 2  5"],
    [`${call(65505)}:PRINT ${ZERO}`, " 0"],
    [`${call(65499, { a: 0, x: 0, y: 9 })}:PRINT INT(TI/65536)`, " 9"],
    [`TI$="120000":SYS 65502:PRINT INT((${A}+256*${X}+65536*${Y})/600)`, ` ${12 * 360}`],
    [`${call(65433, { x: 7, y: 29 })}|${call(65433, { carry: 1 })}:PRINT ${X};${Y};PEEK(644)`, " 7  29  29"],
    [`${open(1, 3)}|PRINT#1,"OPEN"|${call(65475, { a: 1 })}:PRINT#1`, "OPEN||?FILE NOT OPEN  ERROR IN 40"],
    [`${open(1, 3)}|${open(1, 3)}:PRINT ${CARRY};${A}`, " 1  2"],
    [`OPEN 4,4|${call(65481, { x: 4 })}:PRINT"PAPER":SYS 65484:PRINT"SCREEN"`, "SCREEN"],
    [`${call(65478, { x: 9 })}:PRINT ${CARRY};${A}`, " 1  3"],
    [
      `OPEN 1,1,1:PRINT#1,"Z";:CLOSE 1:OPEN 1|${call(65478, { x: 1 })}:SYS 65487:Z=${A}:SYS 65463:PRINT"{clr}";Z;${A}`,
      " 90  64",
    ],
    ['POKE 214,2:POKE 211,4:SYS 58640:PRINT"X"', "||    X"],
    [`${code(2)}|SYS 828`, "The 6502 jammed on opcode $02 at $033C."],
  ]);
});

describe.each([
  {
    machine: vic20,
    size: " 22  23",
    chips: 37136,
    bottom: 4096,
    vector: 1,
    routines: [60045, 59765, 56781, 51998, 53674, 54161, 50292],
  },
  {
    machine: c64,
    size: " 40  25",
    chips: 56320,
    bottom: 2048,
    vector: 785,
    routines: [59903, 59626, 48589, 43806, 45482, 45969, 42100],
  },
])("the other routines", ({ machine, size, chips, bottom, vector, routines }) => {
  const [eraseRow, scroll, printNumber, printText, toInteger, fromInteger, ready] = routines;
  const usr = (...bytes) => `${code(...bytes)}|POKE ${vector},60:POKE ${vector + 1},3`;
  cases(
    [
      [`SYS 65517:PRINT ${X};${Y}`, size],
      [`SYS 65523:PRINT ${X}+256*${Y}`, ` ${chips}`],
      [`${call(65436, { carry: 1 })}:PRINT ${X}+256*${Y}`, ` ${bottom}`],
      [`PRINT"A":PRINT"B":PRINT"C"|${call(eraseRow, { x: 1 })}|${call(eraseRow, { x: 99 })}`, "A||C"],
      [`PRINT"A":PRINT"B":SYS ${scroll}:PRINT"C"`, "B|C"],
      [call(printNumber, { a: 200, x: 1 }), `${200 * 256 + 1}`],
      [`${code(72, 73, 0)}|${call(printText, { a: 60, y: 3 })}`, "HI"],
      [`${usr(JSR, ...word(toInteger), 200, JMP, ...word(fromInteger))}:PRINT 1+USR(300)`, " 302"],
      [`${usr(INC, 97, RTS)}:PRINT USR(-1.25)`, "-2.5"],
      [`${usr(RTS)}:PRINT USR(0)`, " 0"],
      [`PRINT"A":SYS ${ready}:PRINT"B"`, "A"],
      ["REM|SYS 58000", "|?NO ROUTINE AT 58000  ERROR IN 20"],
    ],
    [machine],
  );

  test.each([
    ["a loop", [JMP, ...word(828)]],
    ["a loop with interrupts off", [120, JMP, ...word(829)]],
    ["a loop on the keyboard", [JSR, ...word(65508), JMP, ...word(828)]],
  ])("Break stops %s", (_, bytes) => {
    const session = start(machine, `${code(...bytes)}|SYS 828`);
    expect(session.runUntilWaiting(500_000)).toBe("budget");
    session.pressBreak();
    expect(session.runUntilWaiting(500_000)).toBe("waiting");
    expect(session.ending).toMatchObject({ reason: "broken", line: 20 });
  });
});

test.each([
  [c64, 59953],
  [c64, 60033],
  [vic20, 60095],
])("a routine on the IRQ vector runs at each tick (%#)", (machine, onward) => {
  const hook = code(120, LDA, 73, 141, 20, 3, LDA, 3, 141, 21, 3, 88, RTS, INC, 251, JMP, ...word(onward));
  const work = 'A$="":FOR J=1 TO 9:A$=A$+STR$(J*J):NEXT:IF PEEK(251)<200 THEN 30';
  expect(run(machine, `${hook}|SYS 828|${work}|PRINT LEN(A$);VAL(RIGHT$(A$,2))`)).toBe(" 24  81");
});

test("a call to the reset routine ends the run and restores the screen, but keeps the program", () => {
  const { session, enter } = atPrompt({ machine: c64 });
  enter("1 POKE 53280,2:SYS 64738", "RUN");
  expect([session.ending.reason, session.screen.report().border]).toEqual(["finished", 14]);
  expect(enter("LIST")).toContain("1 POKE");
});
