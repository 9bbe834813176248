import { describe, expect, test } from "vitest";
import { listed, machineNamed, open, openAny } from "../../testing/files.ts";
import { pOf, storedLine, tapOf } from "../../testing/sinclair-files.ts";
import { codesOf } from "../bytes.ts";

const code = (value: number) => String.fromCharCode(0xe000 + value);

describe("a text listing", () => {
  test.each([
    ["spectrum", String.raw`\a\U\*\{17}\{0x02}\\`, `${code(144)}${code(164)}©${code(17)}${code(2)}\\`],
    ["spectrum", "\\':\\:.\\ '`", "▜▙▝£"],
    ["zx81", "\\a\\z\\::\\{8}`", `${code(166)}${code(191)}█${code(8)}""`],
  ])("on the %s, %s is typed as its codes", (machine, written, meant) => {
    const { characters } = machineNamed(machine);
    const keys = Array.from(`1 PRINT "${meant}"`, (character) => characters.keyFor(character));
    expect(keys).not.toContain(undefined);
    expect(open(`1 PRINT "${written}"`, { machine })).toMatchObject({ lines: [{ keys }], notes: [] });
  });

  test("has comments and continued lines", () => {
    const program = open("# a comment\n10 PRINT 1+\\\n2\n20 STOP", { machine: "spectrum" });
    expect(program).toMatchObject({ lines: [{ fileLine: 2, text: "10 PRINT 1+2" }, { fileLine: 4 }], notes: [] });
  });

  test("may draw with backslashes", () => {
    const lines = ["10 REM /\\", '20 PRINT "\\  /\\"', '30 PRINT " \\/"'].map((text, at) => ({
      fileLine: at + 1,
      text,
    }));
    expect(open(lines.map(({ text }) => text).join("\n"), { machine: "spectrum" })).toHaveProperty("lines", lines);
  });
});

describe("a .tap", () => {
  const whole = (value: number) => [14, 0, 0, value, 0, 0];
  const line = (number: number, ...parts: (string | number)[]) =>
    storedLine(
      number,
      parts.flatMap((part) => (typeof part === "string" ? codesOf(part) : part)),
      13,
    );
  const GAME = tapOf("game", line(10, 226));

  test.each([
    [[235, "i=1", ...whole(1), 204, 186, "(", 165, "*13", ...whole(13), ")"], "FOR i=1 TO INT (RND*13)"],
    [[245, '"', 144, 143, 96, 16, 2, 245, '\\"'], String.raw`PRINT "\a█£\{16}\{2}\{245}\\"`],
    [[17, 6, 236, "0", ...whole(90)], "GO TO 90"],
    [[245, ".5", 14, 127, 127, 255, 255, 255, ";", 196, "11", ...whole(3)], "PRINT .5;BIN 11"],
    [[206, "f(x", ...whole(0), ")=x"], "DEF FN f(x)=x"],
    [[234, 'a" ', 204, "b"], 'REM a" TO b'],
  ])("spells %j as %s", (parts, text) =>
    expect(listed(open(tapOf("a", line(300, ...parts))))).toEqual([`300 ${text}`]),
  );

  test("offers its programs by name", () => {
    const tape = Uint8Array.from([...tapOf("loader", line(1, 251)), ...tapOf("art", [1, 2], { type: 3 }), ...GAME]);
    expect(openAny(tape)).toEqual({ kind: "choice", names: ["loader", "game"] });
    expect(open(tape, { program: "GAME" })).toMatchObject({
      machine: { name: "spectrum" },
      lines: [{ text: "10 STOP" }],
    });
    expect(open(tape, { program: "loader" }).notes[0]?.message).toContain("machine code or data that follows");
  });

  test("says what a listing cannot keep", () => {
    const { notes } = open(tapOf("a", line(10, 226), { startLine: 500, variables: 6 }));
    expect(notes.map(({ message }) => message)).toEqual([
      expect.stringContaining("line 500"),
      expect.stringContaining("variables"),
    ]);
  });

  test.each([
    [GAME.subarray(0, -3), 'Its program "game" is cut short.'],
    [GAME.subarray(0, 10), "cut short"],
    [GAME.with(-2, 0), "its checksum is wrong"],
    [tapOf("a", [0, 10, 99, 0, 226, 13]), "line 10 runs past the program's end"],
  ])("is refused when damaged: %#", (tape, message) => expect(() => open(tape)).toThrow(message));
});

describe("a .p", () => {
  const file = pOf([
    ...storedLine(10, [245, 193, 29, 126, 129, 0, 0, 0, 0, 26, 38, 216, 66, 25, 11, 45, 174, 192, 129, 8, 11], 118),
    ...storedLine(20, [227], 118),
  ]);

  test("is a ZX81's", () => {
    expect(open(file).machine.name).toBe("zx81");
    expect(listed(open(file))).toEqual([String.raw`10 PRINT AT 1,A**PI;"H\i""▟\{8}"`, "20 STOP"]);
  });

  test("is refused when cut short", () => {
    expect(() => open(file.subarray(0, 120), { fileName: "GAME.P" })).toThrow(
      "It is a ZX81 program that is cut short.",
    );
  });
});
