import { describe, expect, test } from "vitest";
import { SECTOR_SIZE, sectorOffset } from "../../../src/listing/commodore/disk.ts";
import { toD64 } from "../../../src/listing/commodore/write-d64.ts";
import { openProgram } from "../../../src/listing/index.ts";
import { c64 } from "../../../src/machines/commodore/c64/c64.ts";
import { vic20 } from "../../../src/machines/commodore/vic20/vic20.ts";
import { DISK_LIMITS, Disk, enterProgram, Session } from "../../../src/session/index.ts";
import { commandsTo, withDisk } from "../../../src/testing/disks.ts";

const numbered = (lines: string[]): string[] => lines.map((line, index) => `${10 * (index + 1)} ${line}`);
const REPORT = 'INPUT#15,E,E$,T,S:PRINT E;E$;T;"/";';
const write = (name: string, items: string): string => `OPEN 1,8,2,"${name}":PRINT#1,${items}:CLOSE 1`;

describe.each([vic20, c64])("on the $title", (machine) => {
  const run = (...lines: string[]): string => withDisk(machine)(...numbered(lines), "RUN");

  test.each([
    ['1,1,1,"GAME"', '1,1,0,"GAME"'],
    ["1,1,1", "1"],
    ['1,8,2,"GAME,S,W"', '1,8,2,"GAME,S,R"'],
    ['1,8,2,"@0:GAME,SEQ,WRITE"', '1,8,3,"0:GA*"'],
  ])("what OPEN %s writes, OPEN %s reads, and nothing of it is printed", (out, back) => {
    const writing = `OPEN ${out}:PRINT#1,-2.5:PRINT#1:PRINT#1,"LAMP,KEY":PRINT#1,7;",";8:CLOSE 1`;
    const reading = `OPEN ${back}:INPUT#1,A,B$,C$:S=ST:INPUT#1,D,E:PRINT A;B$;C$;D;E;S;ST`;
    expect(run(writing, reading)).toBe("-2.5 LAMPKEY 7  8  0  64");
  });

  test("GET# sets ST with the last byte, and beyond it", () => {
    const read = 'OPEN 1,8,2,"F":FOR I=1 TO 3:GET#1,A$:PRINT ASC(A$+CHR$(0));ST;:NEXT';
    expect(run(write("F,S,W", 'CHR$(0);"A";'), read)).toBe("0  0  65  64  13  66");
  });

  test("the command channel reports once, and a file is replaced only with @", () => {
    const printed = run(
      'OPEN 15,8,15,"I0":OPEN 2,8,2,"NONE,S,R":CLOSE 2',
      REPORT,
      REPORT,
      write("F,S,W", "1"),
      write("F,S,W", "2"),
      REPORT,
      write("F,A", "3"),
      'OPEN 1,8,2,"F":INPUT#1,A,B:CLOSE 1:PRINT A;B;',
      write("@:F,S,W", "4"),
      'OPEN 1,8,2,"F":INPUT#1,A:PRINT A',
    );
    expect(printed).toBe("62 FILE NOT FOUND 0 / 0 OK 0 / 63 FILE EXISTS 0 / 1  3  4");
  });

  test.each([
    ["S0:A*", "1 FILES SCRATCHED 2 /", ["B"]],
    ["R0:C=B", "0 OK 0 /", ["A1", "A2", "C"]],
    ["R0:A1=B", "63 FILE EXISTS 0 /", ["A1", "A2", "B"]],
    ["C0:C=0:B", "0 OK 0 /", ["A1", "A2", "B", "C"]],
    ["N0:NEW,01", "26 WRITE PROTECT ON 0 /", ["A1", "A2", "B"]],
    ["B-R 2 0 1 1", "31 SYNTAX ERROR 0 /", ["A1", "A2", "B"]],
  ])("the command %s answers %s", (command, answer, names) => {
    const disk = new Disk();
    const files = ["A1", "A2", "B"].map((name) => write(`${name},S,W`, "1"));
    expect(withDisk(machine, disk)(...numbered([...files, `OPEN 15,8,15:PRINT#15,"${command}";`, REPORT]), "RUN")).toBe(
      answer,
    );
    expect(disk.files.map(({ name }) => name)).toEqual(names);
  });

  test("RUN closes what was left open, and keeps it", () => {
    const disk = new Disk();
    expect(withDisk(machine, disk)('10 OPEN 1,1,1,"F":PRINT#1,"A";', "RUN", "RUN")).toBe("");
    expect(disk.files).toEqual([{ name: "F", kind: "data", bytes: Uint8Array.of(65) }]);
  });

  test("a file that outgrows the limit fails, and leaves the old one", () => {
    const disk = new Disk();
    const enter = withDisk(machine, disk);
    enter(write("F,S,W", '"A";'));
    const flood = `FOR I=1 TO ${DISK_LIMITS.fileBytes / 20 + 1}:PRINT#1,"12345678901234567890";:NEXT`;
    expect(enter(...numbered(['OPEN 1,8,2,"@:F,S,W"', flood, "CLOSE 1"]), "RUN")).toMatch(/DISK FULL\s+ERROR IN 30/);
    expect(disk.files[0]?.bytes).toEqual(Uint8Array.of(65));
  });

  test("SAVE, VERIFY and LOAD say what they do", () => {
    const enter = withDisk(machine);
    expect(enter("10 REM", 'SAVE "A",8')).toBe("SAVING A");
    expect(enter('VERIFY "A",8')).toBe("SEARCHING FOR A\nVERIFYING\nOK");
    expect(enter("10 END", 'VERIFY "A",8')).toMatch(/\?VERIFY\s+ERROR/);
    expect(enter('LOAD "*",8,1')).toBe("SEARCHING FOR *\nLOADING");
    expect(enter("LIST")).toBe("10 REM");
  });

  test("a record that is too long for a string, and a device that is not there, are errors", () => {
    const long = `OPEN 1,8,2,"F,S,W":FOR I=1 TO 300:PRINT#1,"X";:NEXT:CLOSE 1`;
    expect(run(long, 'OPEN 1,8,2,"F":INPUT#1,A$')).toMatch(/STRING TOO LONG\s+ERROR IN 20/);
    expect(run('LOAD "F",20')).toMatch(/DEVICE NOT PRESENT\s+ERROR IN 10/);
  });

  test("the directory lists", () => {
    expect(withDisk(machine)("10 REM", 'SAVE "A",8', write("B,S,W", "1"), 'LOAD "$",8', "LIST").split("\n")).toEqual([
      '0 "TYPEIN          " 01 2A',
      '1    "A"                PRG',
      '1    "B"                SEQ',
      "8256 BLOCKS FREE.",
    ]);
  });

  test("the KERNAL saves memory and loads it elsewhere, and a program goes on after loading code", () => {
    const name = "POKE 700,77:POKE 780,1:POKE 781,188:POKE 782,2:SYS 65469:POKE 781,8:POKE 782,0:SYS 65466";
    const printed = run(
      "IF L THEN PRINT PEEK(830);L:END",
      name,
      "POKE 830,42:POKE 251,62:POKE 252,3:POKE 780,251:POKE 781,63:POKE 782,3:SYS 65496",
      "POKE 780,0:POKE 781,72:POKE 782,3:SYS 65493:PRINT PEEK(840);PEEK(781);PEEK(783) AND 1;",
      'POKE 830,0:L=1:LOAD "M",8,1',
    );
    expect(printed).toBe("42  73  0  42  1");
  });
});

test("a program reads the other files of its disk image", () => {
  const writer = new Session(c64, { seed: 1 });
  commandsTo(writer)('10 OPEN 1,8,2,"MAP,S,R":INPUT#1,A$:PRINT A$', "SAVE");
  const bytes = writer.disk.files[0]?.bytes ?? new Uint8Array();
  const image = toD64({ address: 0x0801, bytes: bytes.subarray(2) }, "GAME");
  const codes = (text: string) => new TextEncoder().encode(text);
  image.set([0x81, 35, 0, ...codes("MAP"), 160], sectorOffset(18, 1) + SECTOR_SIZE / 8 + 2);
  image.set([0, 6, ...codes("CAVE\r")], sectorOffset(35, 0));

  const program = openProgram(image, { machines: [c64], fallback: c64 });
  if (program.kind !== "binary") throw new Error("The image did not open.");
  const session = new Session(c64, { seed: 1 });
  expect(commandsTo(session)(enterProgram(session, program))).toBe("CAVE");
});
