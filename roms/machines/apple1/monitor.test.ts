import { expect, test } from "vitest";
import { atBasic, atMonitor, runBasic, runDump } from "../../../src/testing/apple1.ts";

test("reset prints a backslash and no prompt", () => {
  const { session, settle } = atMonitor();
  session.reset();
  expect(settle()).toBe("\\\n");
});

test("examining and storing", () => {
  const { enter } = atMonitor();
  expect(enter("306:A9 1 F02")).toBe("\n0306: 00\n");
  expect(enter(":77")).toBe("\n");
  expect(enter("FF0306")).toBe("\n0306: A9\n");
  expect(enter(".308")).toBe(" 01\n0308: 02\n");
  expect(enter(":5", "307.309 0")).toBe("\n0307: 01\n0308: 05 77\n0000: 00\n");
  expect(enter("FFFE.FFFF")).toBe("\nFFFE: 00 00\n");
});

test("taking back and giving up", () => {
  const { enter, session, settle } = atMonitor();
  expect(enter("__39_07\b0")).toBe("\n0300: 00\n");
  expect(enter("300 G 301")).toBe("\n0300: 00\\\n");
  expect(enter("300\x1b")).toBe("\n");
  session.type(" ".repeat(127));
  expect(settle()).not.toContain("\\");
  session.type(" ");
  expect(settle()).toBe(" \\\n");
});

test("R leaves the row open, and the entry points keep X and Y", () => {
  const { enter } = atMonitor();
  enter("300: A2 12 A0 3F A9 C1 20 EF FF 20 DC FF", ": 8A 20 DC FF 98 20 E5 FF 4C 1F FF");
  expect(enter("300R")).toBe("\n0300: A2AC112F\n");
});

test("printing sets Z and clears N, as a test of the ready display does", () => {
  expect(runDump("300: A9 AD 20 EF FF 08 68 29 C2 20 DC FF 60\n300R").transcript).toBe("-02");
});

test("machine code has the zero page and the input buffer to itself", () => {
  const fill = [162, 0, 169, 255, 149, 0, 157, 0, 2, 232, 208, 248, 96].map(
    (byte, i) => `${20 + i} POKE ${768 + i},${byte}`,
  );
  expect(runBasic(["A=7", ...fill, "99 CALL 768: PRINT A;PEEK(80)"].join("\n"))).toBe("7255\n");
});

test("$E2B3 keeps the program and $E000 does not", () => {
  const { enter } = atBasic("10 END", "CALL -225");
  expect(enter("E2B3R", "LIST")).toBe("10 END\n\n>");
  expect(enter("CALL -225", "\x02LIST")).toBe("10 END\n\n>");
  expect(enter("CALL -8192", "LIST")).toBe("\n>");
});

test("a jump to where there is no code says where", () => {
  const { end, session } = runDump("300: 20 58 FC\n300R");
  expect([end, session.ending?.message]).toEqual(["error", "*** NO CODE AT FC58"]);
  expect(runBasic("CALL -936")).toBe("\n*** NO CODE AT FC58\nSTOPPED AT 10\n");
});

test("Break ends machine code, and a key does not", () => {
  const { enter, session, settle } = atMonitor();
  enter("300: 4C 00 03");
  session.type("300R\n");
  session.runUntilWaiting(100_000);
  session.type("A");
  expect(session.runUntilWaiting(100_000)).toBe("budget");
  session.pressBreak();
  expect(settle()).toMatch(/0300: 4C\\\n$/);
  expect(session.ending?.reason).toBe("broken");
});

test("$FF1A goes back to the monitor with a backslash", () => {
  expect(atMonitor().enter("300: 4C 1A FF", "300R")).toBe("\n0300: 4C\\\n");
});

test("Break in machine code that BASIC called stops the program", () => {
  const { session, settle } = atBasic("10 POKE 768,76: POKE 769,0: POKE 770,3", "20 CALL 768");
  session.type("RUN\n");
  expect(session.runUntilWaiting(500_000)).toBe("budget");
  session.pressBreak();
  expect(settle()).toMatch(/STOPPED AT 20\n>$/);
});
