import { describe, expect, test } from "vitest";
import { c64 } from "../../src/machines/commodore/c64/c64.ts";
import { vic20 } from "../../src/machines/commodore/vic20/vic20.ts";
import { spectrum } from "../../src/machines/sinclair/spectrum.ts";
import { zx81 } from "../../src/machines/sinclair/zx81.ts";
import { teletype } from "../../src/machines/teletype.ts";
import { DISK_LIMITS, Disk } from "../../src/session/index.ts";
import { withDisk } from "../../src/testing/disks.ts";

function fullDisk(): Disk {
  const disk = new Disk();
  disk.files = Array.from({ length: DISK_LIMITS.files }, (_, at) => ({
    name: `F${at}`,
    kind: "data",
    bytes: new Uint8Array(1),
  }));
  return disk;
}

describe.each([teletype, vic20, c64, zx81, spectrum])("on the $title", (machine) => {
  test("a saved program loads by its name on another machine", () => {
    const disk = new Disk();
    withDisk(machine, disk)('10 PRINT "FIRST"', "20 GOTO 40", "30 STOP", "40 PRINT 6*7", 'SAVE "ONE"');
    withDisk(machine, disk)('10 PRINT "SECOND"', 'SAVE "TWO"');
    const enter = withDisk(machine, disk);
    expect(enter('5 PRINT "OLD"', 'LOAD "ONE"', "RUN")).toMatch(/^FIRST\s+42/);
    expect(enter('LOAD ""', "RUN")).toMatch(/^SECOND/);
    expect(disk.files.map(({ name }) => name)).toEqual(["ONE", "TWO"]);
  });

  test("a file that is missing leaves the program alone", () => {
    const enter = withDisk(machine);
    expect(enter('10 PRINT "KEPT"', 'LOAD "NONE"')).toMatch(/FILE NOT FOUND|No file has that name/i);
    expect(enter("RUN")).toMatch(/^KEPT/);
  });

  test("a full disk is reported", () => {
    expect(withDisk(machine, fullDisk())("10 REM", 'SAVE "MORE"')).toMatch(/DISK (IS )?FULL/i);
  });
});

describe.each([teletype, vic20, c64])("a running program on the $title", (machine) => {
  test("hands its variables to a shorter one", () => {
    const enter = withDisk(machine);
    enter("10 PRINT A;B$", 'SAVE "NEXT"', "NEW");
    expect(enter('10 A=7:B$="HI"+"!":FOR I=1 TO 2:LOAD "NEXT"', "RUN")).toBe("7 HI!");
  });

  test("starts a longer one afresh", () => {
    const enter = withDisk(machine);
    enter('10 PRINT A;"AND A GOOD DEAL MORE"', 'SAVE "NEXT"', "NEW");
    expect(enter('10 A=7:LOAD "NEXT"', "RUN")).toBe("0 AND A GOOD DEAL MORE");
  });
});

test("a ZX81 refuses a program in a format that it does not know", () => {
  const disk = new Disk();
  disk.write({ name: "A", kind: "program", bytes: new Uint8Array(99).fill(99) });
  const enter = withDisk(zx81, disk);
  expect(enter("10 PRINT 1", 'LOAD "A"')).toMatch(/^R\/0/);
  expect(enter("RUN")).toMatch(/^1/);
});

test("a teletype's ELSE works after LOAD", () => {
  expect(withDisk(teletype)('10 IF 0 THEN PRINT "A" ELSE PRINT "B"', "SAVE", "NEW", "LOAD", "RUN")).toBe("B");
});

test("a program that does not fit leaves the old one", () => {
  const disk = new Disk();
  disk.write({ name: "BIG", kind: "program", bytes: new Uint8Array(5000).fill(1) });
  const enter = withDisk(vic20, disk);
  expect(enter("10 PRINT 1", 'LOAD "BIG",8')).toMatch(/OUT OF MEMORY/);
  expect(enter("RUN")).toBe("1");
});

describe.each([zx81, spectrum])("the variables on the $title", (machine) => {
  test("are saved with the program", () => {
    const disk = new Disk();
    const setUp = ["LET SCORE=12", 'LET A$="AB"+"C"', "DIM B(3)", "LET B(2)=2.5"];
    withDisk(machine, disk)("10 PRINT SCORE;A$;B(2)", ...setUp, 'SAVE "GAME"');
    expect(withDisk(machine, disk)("LET OTHER=1", 'LOAD "GAME"', 'LET C$="X"+"Y"', "GOTO 10")).toMatch(/^12ABC2.5/);
  });
});

test("a ZX81 program that saves itself goes on from there", () => {
  const enter = withDisk(zx81);
  enter("10 FOR I=1 TO 3", '20 IF I=2 THEN SAVE "LOOP"', "30 PRINT I;", "40 NEXT I", "RUN", "NEW");
  expect(enter('LOAD "LOOP"')).toMatch(/^23/);
});

describe("a Spectrum", () => {
  test("starts a program at its LINE", () => {
    expect(withDisk(spectrum)("10 PRINT 1", "20 PRINT 2", 'SAVE "a" LINE 20', "NEW", 'LOAD "a"')).toMatch(/^2/);
  });

  test("verifies", () => {
    const enter = withDisk(spectrum);
    expect(enter("10 PRINT 1", 'SAVE "a"', 'VERIFY "a"')).toMatch(/0 OK/);
    expect(enter("10 PRINT 2", 'VERIFY "a"')).toMatch(/R Tape loading error/);
  });

  test("verifies memory", () => {
    const enter = withDisk(spectrum);
    expect(enter('SAVE "a" CODE 40000,300', 'VERIFY "a" CODE')).toMatch(/0 OK/);
    expect(enter("POKE 40299,1", 'VERIFY "a" CODE')).toMatch(/R Tape loading error/);
  });

  test("keeps memory up to its very end, and the screen", () => {
    const enter = withDisk(spectrum);
    enter("POKE 65535,9", 'SAVE "a" CODE 65368,168', "POKE 65535,0", 'POKE 22528,7: SAVE "b" SCREEN$');
    expect(enter('LOAD "a" CODE : PRINT PEEK 65535')).toMatch(/^9/);
    expect(enter('LOAD "a" CODE 40000,168: PRINT PEEK 40167')).toMatch(/^9/);
    expect(enter('CLS : LOAD "b" SCREEN$ : PRINT PEEK 22528')).toMatch(/^7/);
    expect(enter('LOAD "a" CODE 100')).toMatch(/B Integer out of range/);
  });
});
