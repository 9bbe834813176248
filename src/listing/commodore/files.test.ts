import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bytes, t64Of } from "../../testing/commodore-files.ts";
import { listed, open, openAny, prgOf } from "../../testing/files.ts";
import { exportProgram } from "../index.ts";
import { linkLines } from "./program.ts";

const word = (value: number) => [value & 255, value >> 8];
const patched = (file: Uint8Array, offset: number, ...values: number[]) =>
  bytes(file.subarray(0, offset), values, file.subarray(offset + values.length));

const HELLO = bytes([1, 8, 12, 8, 10, 0, 153], ' "HI"', [0, 0, 0]);
const LONG = Array.from({ length: 300 }, (_, index) => `${index + 1} print "line ${index}"`);

describe("a .prg", () => {
  test("is a load address and linked lines", () => {
    expect(prgOf('10 PRINT "HI"')).toEqual(HELLO);
    expect(open(HELLO)).toMatchObject({ kind: "binary", address: 2049, bytes: HELLO.subarray(2), notes: [] });
  });

  test.each([
    [2049, "c64", undefined],
    [4097, "vic20", undefined],
    [1025, "vic20", "3k"],
    [4609, "vic20", "8k"],
    [7169, "c64", undefined],
  ])("at %i is for the %s with %s", (address, name, expansion) => {
    expect(open(patched(HELLO, 0, ...word(address)))).toMatchObject({ machine: { name }, expansion });
  });

  test("that nearly fills 8K is given 16K", () => {
    expect(open(bytes(word(4609), HELLO.subarray(2), new Uint8Array(11_000))).expansion).toBe("16k");
  });

  test("is relinked for the machine that it is exported for", () => {
    expect(exportProgram(open(HELLO, { machine: "vic20" }), "prg", "").bytes).toEqual(patched(HELLO, 0, 1, 16, 12, 16));
  });

  test("keeps its machine code, which text cannot", () => {
    const program = open(bytes(HELLO, [169, 0, 96]));
    expect(exportProgram(program, "prg", "").bytes).toEqual(bytes(HELLO, [169, 0, 96]));
    expect(exportProgram(program, "text", "").notes[0]?.message).toContain("the 3 bytes after the last line");
  });

  test("without an end mark is given one, and a note", () => {
    expect(open(HELLO.subarray(0, -2))).toMatchObject({ bytes: HELLO.subarray(2), notes: [{ fileLine: 0 }] });
  });

  test("may have a .p00 header", () => {
    expect(open(bytes("C64File\0", "GAME".padEnd(18, "\0"), HELLO))).toMatchObject({ name: "GAME", address: 2049 });
  });

  test.each([
    [prgOf("10 END\n20 PRINT 12345").subarray(0, -5), {}, "It is cut short after line 10."],
    [
      bytes([0, 192, 169, 0, 141, 32, 208, 0, 1, 2, 3, 96]),
      { fileName: "a.PRG" },
      "machine code or data for address 49152",
    ],
    [HELLO, { machine: "teletype" }, "It is a Commodore program file, for c64 or vic20, not teletype."],
    [HELLO, { program: "A" }, "not a disk or a tape"],
  ])("can be refused: %#", (file, options, message) => expect(() => open(file, options)).toThrow(message));
});

describe("a .t64", () => {
  const image = t64Of(["FONT", bytes([0, 48, 1, 2, 3])], ["GAME", HELLO], ["GAME", prgOf("1 END")]);

  test("offers its BASIC programs, which are picked in any letter case", () => {
    expect(openAny(image)).toEqual({ kind: "choice", names: ["GAME", "GAME (2)"] });
    expect(listed(open(image, { program: "game (2)" }))).toEqual(["1 end"]);
    expect(() => open(image, { program: "chess" })).toThrow('It has no program "chess". It has "GAME", "GAME (2)".');
    expect(() => open(image, { program: "font" })).toThrow('Its program "FONT" is machine code');
  });

  test.each([0, 2052, 0xc3c6])("may give %i as an end address", (end) => {
    expect(open(t64Of(["A", HELLO, end], ["B", HELLO]), { program: "A" })).toMatchObject({ bytes: HELLO.subarray(2) });
  });

  test.each([70, 96, 102])("is refused when cut to %i bytes", (length) => {
    expect(() => open(t64Of(["A", HELLO]).subarray(0, length))).toThrow("cut short");
  });
});

describe("a .d64", () => {
  const disk = exportProgram(open(LONG.join("\n"), { machine: "c64" }), "d64", "my_gäme*").bytes;
  const [header, directory, firstSector] = [0x16500, 0x16600, 0x15000];

  test("has the directory and the map that a drive would write", () => {
    expect(disk.length).toBe(174_848);
    const blocks = Math.ceil(prgOf(LONG.join("\n")).length / 254);
    expect(disk.subarray(directory, directory + 32)).toEqual(
      bytes([0, 255, 130, 17, 0], "MY GAME".padEnd(16, "\xa0"), new Uint8Array(9), word(blocks)),
    );
    const free = Array.from({ length: 35 }, (_, track) => (track === 17 ? 0 : (disk[header + 4 + 4 * track] ?? 0)));
    expect(free.reduce((sum, count) => sum + count)).toBe(664 - blocks);
  });

  test("reads back, with or without error codes at its end", () => {
    for (const image of [disk, bytes(disk, new Uint8Array(683))]) expect(listed(open(image))).toEqual(LONG);
  });

  test.each([
    [disk.subarray(0, 100_000), "cut short: it has 100000 of 174848 bytes"],
    [disk.subarray(0, 500), "cut short: it has 500 of 174848 bytes"],
    [patched(disk, directory, 18, 1), "its directory loops back to track 18, sector 1"],
    [patched(disk, firstSector, 17, 0), '"MY GAME" loops back to track 17, sector 0'],
    [patched(disk, firstSector, 36, 0), "leads off the disk, to track 36, sector 0"],
    [patched(disk, directory + 3, 0), "leads off the disk"],
    [patched(disk, directory + 2, 0), "with no BASIC program on it"],
  ])("is refused when damaged: %#", (image, message) => {
    expect(() => open(image, { fileName: "disk.d64" })).toThrow(message);
  });
});

test("any stored lines come back from text as the same bytes", () => {
  const code = fc.oneof(fc.integer({ min: 1, max: 255 }), fc.constantFrom(...bytes('  "":TOREM1?', [131, 143])));
  const program = fc.array(fc.array(code, { minLength: 1, maxLength: 40 }), { minLength: 1, maxLength: 4 });
  const property = fc.property(program, (lines) => {
    const stored = lines.map((codes, number) => ({ number, codes }));
    const file = bytes(word(4097), linkLines(stored, 4097).bytes);
    const text = exportProgram(open(file), "text", "any").bytes;
    expect(exportProgram(open(text), "prg", "any").bytes).toEqual(file);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
