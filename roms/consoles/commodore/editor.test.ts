import { describe, expect, test } from "vitest";
import { c64 } from "../../../src/machines/commodore/c64/c64.ts";
import { vic20 } from "../../../src/machines/commodore/vic20/vic20.ts";
import { JOYSTICK, NOTHING_HELD } from "../../../src/session/index.ts";
import { atPrompt } from "../../../src/testing/basic.ts";
import { cases, keys, run, screenOf, start } from "../../../src/testing/commodore.ts";

const [DOWN, HOME, DELETE, RIGHT, UP, CLEAR, INSERT, LEFT] = [17, 19, 20, 29, 145, 147, 148, 157].map((code) =>
  keys(code),
);
const fill = (count) => `FOR I=1 TO ${count}:PRINT"*";:NEXT`;

describe("printing", () => {
  cases([
    ['PRINT"ONE{down}{left}2{up}{up}3{home}{rght}X"', "OXE3|  2"],
    ['PRINT"ABCD{left}{left}";CHR$(20);CHR$(148);"{down}"', "AQCD"],
    ['PRINT CHR$(34);"{home}";CHR$(34);"{down}A"', '"S"|   A'],
    ['PRINT CHR$(14);"A";CHR$(193)', "aA"],
    ["POKE 214,1:PRINT:POKE 211,3:PRINT PEEK(214)", "||    2"],
    ['PRINT"{left}{up}";CHR$(20);"A"', "A"],
    ['PRINT"OLD":CLS:PRINT"NEW"', "NEW"],
    ['PRINT"A":POKE 214,99:SYS 58640:R=PEEK(214):SYS 65517:PRINT"{clr}";PEEK(782)-R', " 1"],
    ['PRINT CHR$(255);"{home}";:OPEN 1,3:GET#1,A$:PRINT ASC(A$)', "π 255"],
  ]);
  cases(
    [
      [`${fill(22)}:PRINT:PRINT"A"`, `${"*".repeat(22)}||A`],
      [`${fill(23)}:PRINT"{home}":PRINT POS(0)`, `${"*".repeat(22)}|*| 0`],
      ['PRINT"-------------{home}";1;TAB(5)"T","Z"', " 1---T-----Z-"],
      [`${fill(30)}:FOR I=1 TO 22:PRINT:PRINT CHR$(64+I);:NEXT`, [..."ABCDEFGHIJKLMNOPQRSTUV"].join("|")],
      ["X=1/0", "|?DIVISION BY ZERO| ERROR IN 10"],
    ],
    [vic20],
  );
});

test("colours and reverse reach colour and screen memory", () => {
  const peeks = "PRINT PEEK(1024);PEEK(1025);PEEK(55296)AND 15;PEEK(55297)AND 15";
  expect(run(c64, `PRINT"{red}{rvon}A{rvof}{lgrn}B"|${peeks}`)).toBe("AB| 129  2  2  13");
});

cases([
  ['INPUT"GO  NORTH{left}{left}{left}{left}{left}{left}{left}";A$:PRINT A$', "GO? SOUTH|SOUTH", "SOU"],
  ["POKE 631,55:POKE 632,13:POKE 198,2:INPUT A:PRINT -A", "? 7|-7"],
  ['POKE 19,64:INPUT">";A$:POKE 19,0:PRINT"!":INPUT A$', ">GO!|? ON", "GO", "ON"],
  ["WAIT 198,1:GET K$:PRINT K$", "K", "K"],
  ["GET A:IF A=0 THEN 10", "|?SYNTAX  ERROR", "Z"],
]);

describe("at the prompt", () => {
  test.each([c64, vic20])("on the $title, Return takes the line that the cursor is on, as edited", (machine) => {
    const { session, enter } = atPrompt({ machine });
    enter(`${CLEAR}10 PRINT 123`, `${HOME}${RIGHT.repeat(11)}${DELETE}${LEFT}${INSERT}9`, `${CLEAR}RUN`);
    expect(screenOf(session)).toBe("RUN| 913||READY.");
  });

  test("a line goes on over linked rows, and pushes down what is below it", () => {
    const { session, enter } = atPrompt({ machine: vic20 });
    session.type(`${CLEAR}${DOWN}BELOW${UP}${LEFT.repeat(5)}`);
    enter(`1 REM ${"=".repeat(30)}`);
    expect(screenOf(session)).toBe(`1 REM ${"=".repeat(16)}|${"=".repeat(14)}|BELOW`);
    expect(enter(`${CLEAR}LIST`)).toContain(`1 REM ${"=".repeat(30)}`);
  });

  test.each([c64, vic20])("on the $title, control keys typed between quotes go into the program", (machine) => {
    const { session, enter } = atPrompt({ machine });
    enter(`1 ?"${CLEAR}${DOWN}HI"`, "RUN");
    expect(screenOf(session)).toBe("|HI||READY.");
  });

  test.each([c64, vic20])("on the $title, a shifted letter cuts a keyword short", (machine) => {
    const shifted = (letter) => keys(letter.charCodeAt(0) + 128);
    const { enter } = atPrompt({ machine });
    expect(enter(`1 P${shifted("O")}1,P${shifted("E")}(1):GO${shifted("S")}2`, "LIST")).toContain(
      "1 POKE1,PEEK(1):GOSUB2",
    );
  });

  test.each([c64, vic20])("on the $title, a pasted line's control codes are shown, not obeyed", (machine) => {
    expect(run(machine, 'PRINT "HI"|REM {up}{up}{up}')).toBe("HI");
  });

  test("a pasted line may be longer than any that can be typed", () => {
    expect(run(vic20, `${"A=A+1:".repeat(40)}PRINT A`)).toBe(" 40");
  });

  test("the cursor blinks only while time passes", () => {
    const { session } = atPrompt({ machine: c64 });
    const cells = () => session.screen.report().screen.join("");
    const dark = cells();
    session.runInRealTime(100_000);
    expect(cells()).not.toBe(dark);
    session.runInRealTime(340_000);
    expect(cells()).toBe(dark);
  });
});

test.each([
  [c64, " 9  0"],
  [vic20, " 9  0"],
  [c64, " 2  1", LEFT],
  [vic20, " 23  1", LEFT],
])(
  "the held key has its number in the matrix, whatever the joystick does (%#)",
  (machine, printed, character = "W") => {
    const session = start(machine, "K=PEEK(197):IF K=64 THEN 10|PRINT K;PEEK(653)");
    expect(session.run(100_000)).toBe("budget");
    session.held = { ...NOTHING_HELD, joystick: JOYSTICK.fire, key: machine.characters.keyFor(character) };
    expect(session.run(100_000)).toBe("ended");
    expect(screenOf(session)).toBe(printed);
  },
);
