import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openText, runDump } from "../../testing/apple1.ts";
import { UnreadableError } from "../listing.ts";

const typed = (text: string): string[] => openText(text).lines.map((line) => line.text);
const hex = (bytes: readonly number[]): string => bytes.map((byte) => byte.toString(16)).join(" ");

describe("machine code", () => {
  test.each([
    "0300: A9 2A 20 EF FF\r0305: 4C 1F FF\r0300R\r",
    "300\r\n:A9 2A 20 EF\r\n:FF 4C 1F FF\r\n\r\n300 R",
    "// A star\n300:a9 2a ; load\n:20 ef ff 4c 1f ff // print\n400R\n300r",
    "\ufeff  300:\u00a0A9\t2A 20 EF FF 305: 4C 1F FF 300R",
  ])("%j", (text) => {
    expect(typed(text)).toEqual(["0300: A9 2A 20 EF FF 4C 1F FF", "0300R"]);
    expect(openText(text).notes).toEqual([]);
    expect(runDump(text)).toMatchObject({ transcript: "*", end: "ready" });
  });

  test("any bytes reach memory, however long the line", () => {
    fc.assert(
      fc.property(fc.uint8Array({ minLength: 1, maxLength: 200, size: "max" }), (bytes) => {
        const { session } = runDump(`283: ${hex([...bytes])}\n400: 60\n400R`);
        session.type(`283.${(0x282 + bytes.length).toString(16)}\n`);
        session.runUntilWaiting();
        const shown = session.takeTranscript().match(/(?<= )\w\w/g) ?? [];
        expect(shown.map((digits) => Number.parseInt(digits, 16))).toEqual([...bytes]);
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  test("a title is left out, and a missing run line supplied, each with a note", () => {
    const { lines, notes } = openText("My program\n280: 60\n300: 60");
    expect(lines.at(-1)?.text).toBe("0280R");
    expect(notes.map(({ fileLine }) => fileLine)).toEqual([1, 2]);
  });

  test.each(["300: A9 00\n:2O EF FF\n300R", "300: A9 00\n:20EF FF\n300R", "300: A9 00\n3O2: 20 EF\n300R"])(
    "damage is refused: %j",
    (text) => {
      expect(() => openText(text)).toThrow(/line 2 holds something other than bytes/);
    },
  );
});

describe("a BASIC program", () => {
  const letters = (text: string): number[] => Array.from(text, (character) => character.charCodeAt(0) | 0x80);
  const line = (number: number, ...body: number[]): number[] => [
    body.length + 4,
    number & 255,
    number >> 8,
    ...body,
    1,
  ];

  function dumpOf(program: number[], more = ""): string {
    const start = 0x1000 - program.length;
    return `4A: 00 08 00 10\nCA: ${hex([start & 255, start >> 8])}\n${start.toString(16)}: ${hex(program)}\n${more}E2B3R\nRUN\n`;
  }

  const PROGRAM = [
    ...line(10, ...letters("A1"), 0x71, 0xb3, 0x2c, 1, 3, 0x5d, ...letters(" 1A")),
    ...line(300, 0x61, 0x28, ...letters("N=1"), 0x29, 0x46, ...letters("A1"), 0x12, 0xb1, 1, 0),
    ...line(301, 0x51),
  ];

  test("is decoded, and can be listed", () => {
    expect(typed(dumpOf(PROGRAM)).slice(-3)).toEqual(["10 A1=300:REM 1A", '300 PRINT"N=1";A1+1', "301 END"]);
    const { transcript, session } = runDump(dumpOf(PROGRAM));
    expect(transcript).toBe("N=1301\n\n");
    session.type("LIST 300\n");
    session.runUntilWaiting();
    expect(session.takeTranscript()).toContain('300 PRINT "N=1";A1+1\n');
  });

  test.each([0x300, 0x1000])("keeps machine code at %i", (address) => {
    const remarks = Array.from({ length: 12 }, (_, index) => line(2 + index, 0x5d, ...letters("X".repeat(100))));
    const program = [...line(1, 0x4d, 0xb1, address & 255, address >> 8, 3, 0x51), ...remarks.flat()];
    expect(runDump(dumpOf(program, `${address.toString(16)}: A9 2A 4C EF FF\n`)).transcript).toBe("*\n");
  });

  test("loses only the line that holds an unknown token", () => {
    const { lines, notes } = openText(dumpOf([...line(1, 0x7f), ...line(2, 0x51)]));
    expect([lines.at(-1)?.text, notes[0]?.message]).toEqual(["2 END", "line 1 is left out, as it is damaged"]);
  });

  test("says what is missing", () => {
    expect(() => openText("800: 00\nE2B3R")).toThrow(/the byte at 004A is missing/);
  });

  test("of any bytes is read or refused", () => {
    fc.assert(
      fc.property(fc.array(fc.nat(255), { minLength: 1 }), (body) => {
        for (const program of [body, line(1, ...body)]) {
          try {
            expect(typed(dumpOf(program)).length).toBeGreaterThan(1);
          } catch (error) {
            expect(error).toBeInstanceOf(UnreadableError);
          }
        }
      }),
      { seed: 1 },
    );
  });
});

test.each([
  ['10 TAB 5: PRINT "X"', "apple1"],
  ["10 POKE -12270,65", "apple1"],
  ['10 PRINT "A: TAB 5": REM :TAB 5', "teletype"],
  ["10 PRINT TAB(5)\n20 :\n30 END", "teletype"],
])("%j is for the %s", (text, machine) => {
  expect(openText(text).machine.name).toBe(machine);
});

test("a listing may set its memory limits", () => {
  expect(runDump("himem = 16384\n10 DIM A(5000): PRINT HIMEM: END").transcript).toBe("16384\n\n");
});
