import fc from "fast-check";
import { expect, test } from "vitest";
import { open, openAny, prgOf } from "../testing/files.ts";
import { pOf, storedLine, tapOf } from "../testing/sinclair-files.ts";
import { exportProgram, squeeze, UnreadableError } from "./index.ts";

const SEEDED = { seed: 1, numRuns: 200 };

const LISTING = '10 PRINT "{clr}HI"\n20 GOTO 10:REM AGAIN';
const PRG = prgOf(LISTING);
const header = (text: string, length: number) => [...Buffer.from(text.padEnd(length, "\0"), "latin1")];

/** Each with the part of it that is worth damaging. */
const SAMPLES = {
  "a.prg": [PRG, 0],
  "a.p00": [Uint8Array.from([...header("C64File\0A", 26), ...PRG]), 0],
  "a.t64": [
    Uint8Array.from([...header("C64", 64), ...header("\x01\x82\x01\x08\0\0\0\0\x60", 32), ...PRG.subarray(2)]),
    0,
  ],
  "a.d64": [exportProgram(open(LISTING), "d64", "A").bytes, 0x16600],
  "a.tap": [tapOf("A", storedLine(10, [245, 34, 65, 34], 13)), 0],
  "a.p": [pOf(storedLine(10, [245, 11, 38, 11], 118)), 0],
} as const;

/** Whether it holds a program. Anything but a program or a refusal is a fault. */
function opens(input: Uint8Array | string, options: Parameters<typeof openAny>[1]): boolean {
  try {
    const opened = openAny(input, options);
    const program = opened.kind === "choice" ? open(input, { ...options, program: opened.names[0] }) : opened;
    for (const { message } of program.notes) expect(message).not.toMatch(/\p{Control}/u);
    exportProgram(program, "text", "A");
    if (program.kind === "binary") squeeze(program);
    return true;
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    expect(error.message).toMatch(/^Its? .*\.$/);
    return false;
  }
}

test.each(Object.entries(SAMPLES))(
  "%s is told by its contents, and survives any damage",
  (fileName, [sample, start]) => {
    expect(opens(sample, {})).toBe(true);
    const change = fc.tuple(fc.nat(Math.min(sample.length - 1, 140)), fc.nat(255));
    const length = fc.option(fc.nat(sample.length), { nil: undefined, freq: 2 });
    const property = fc.property(fc.array(change, { maxLength: 6 }), length, (changes, length) => {
      const damaged = sample.slice(0, length);
      for (const [offset, value] of changes) damaged[start + offset] = value;
      opens(damaged, { fileName });
    });
    fc.assert(property, SEEDED);
  },
);

test.each(["c64", "spectrum", "zx81"])("any jumble of notations is read or refused for the %s", (machine) => {
  const pieces = [..."{}[]<>\"\\`*$:;!#~'. \n", "\n10 ", "\n   ", "rem", "DATA", "clr", "s A", "255", "pO", "AB", "π"];
  const text = fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: "grapheme", maxLength: 1 })), {
    maxLength: 60,
    size: "max",
  });
  let accepted = 0;
  const property = fc.property(text, (parts) => {
    if (opens(`1 PRINT "";${parts.join("")}`, { machine })) accepted++;
  });
  fc.assert(property, SEEDED);
  expect(accepted).toBeGreaterThan(150);
});

test("a listing is text whatever its name says", () => {
  expect(open(Buffer.from("10 END"), { fileName: "game.prg" })).toMatchObject({ kind: "listing" });
  expect(open(Buffer.from("C64 GAME\n10 END", "latin1"))).toMatchObject({ kind: "listing" });
});
