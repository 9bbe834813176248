import { describe, expect, test } from "vitest";
import { exportProgram } from "../listing/index.ts";
import { builtCommand } from "../testing/command.ts";
import { open, prgOf } from "../testing/files.ts";

const { save, contentOf, typein } = builtCommand();

const START = "10 PRINT PEEK(43)+256*PEEK(44)";

/** A disk whose directory names the same program twice. */
function twoPrograms(): Uint8Array {
  const disk = exportProgram(open('10 PRINT "HI"', { machine: "c64" }), "d64", "ONE").bytes;
  disk.copyWithin(0x16622, 0x16602, 0x16620).set(Buffer.from("TWO"), 0x16625);
  return disk;
}

describe("run", () => {
  const picked = "game.prg: It is a Commodore program file, made for the vic20.\n";

  test.each([
    ["", 4097, picked],
    ["--ram 8K", 4609, picked],
    ["--machine c64", 2049, ""],
  ])("loads a VIC-20's .prg with flags %j at %i", (flags, start, said) => {
    save("game.prg", prgOf(START, "vic20"));
    const { status, stdout, stderr } = typein(`run game.prg ${flags}`.trim().split(" "));
    expect([status, stdout.trim(), stderr]).toEqual([0, String(start), said]);
  });

  test("takes the first program of a disk, and names the others", () => {
    save("two.d64", twoPrograms());
    const reason = "two.d64: It is a Commodore disk image, made for the c64.\n";
    const stderr = `two.d64: taking "ONE", the first program. --program picks another: "TWO"\n${reason}`;
    expect(typein(["run", "two.d64"])).toEqual({ status: 0, stdout: "HI\n", stderr });
    expect(typein(["run", "two.d64", "--program", "two"])).toEqual({ status: 0, stdout: "HI\n", stderr: reason });
  });

  test("refuses a program that is too large for the machine", () => {
    save("big.prg", prgOf(Array.from({ length: 500 }, (_, number) => `${number} REM PADDING`).join("\n")));
    const { status, stderr } = typein(["run", "big.prg", "--machine", "vic20"]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/do not load on this vic20: .*OUT OF MEMORY/)]);
  });
});

describe("convert", () => {
  test("goes from text through .prg and .d64 and back", () => {
    save("a.bas", '10 PRINT "{CLR}{2 DOWN}♥":GOTO 10');
    for (const args of ["a.bas b.PRG --machine vic20 --ram 3k", "b.PRG game.d64", "game.d64 c.txt"]) {
      expect(typein(["convert", ...args.split(" ")])).toEqual({ status: 0, stdout: "", stderr: "" });
    }
    expect(contentOf("c.txt")).toBe(';GAME ==0401==\n10 print "{clr}{down}{down}S":goto 10\n');
  });

  test.each([
    ["a.bas", "convert needs the FILE to read and the OUT to write"],
    ["a.bas ./a.bas", "it is the listing itself"],
    ["a.bas a.zip", "cannot tell the format of a.zip"],
    ["a.bas none/a.prg", "no such file or directory"],
    ["a.bas a.prg --seed 1", "--seed is for run"],
    ["a.bas a.prg --machine teletype", "a .prg file is for the c64 or vic20"],
    ["a.bas a.prg --machine vic20 --ram 5k", 'is one of 3k, 8k, 16k, not "5k"'],
  ])("refuses %s", (args, message) => {
    save("a.bas", "10 END");
    expect(typein(["convert", ...args.split(" ")])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
    expect(contentOf("a.bas")).toBe("10 END");
  });
});
