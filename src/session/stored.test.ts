import { expect, test } from "vitest";
import { machineNamed, open, prgOf } from "../testing/files.ts";
import { MACHINES } from "./catalogue.ts";
import { enterProgram, Session } from "./index.ts";
import { storedProgram } from "./stored.ts";

/** Longer than any screen, with lines wider than any. */
const LINES = [...Array.from({ length: 30 }, (_, i) => `${i + 1} REM ${"WIDE".repeat(18)}`), "99 GOTO 99"];

function running(machine: string): Session {
  const session = new Session(machineNamed(machine), { seed: 1 });
  enterProgram(session, open(LINES.join("\n"), { machine }).lines);
  session.type("RUN\n");
  session.runUntilWaiting(500_000);
  return session;
}

test.each(MACHINES.map(({ name }) => name))("a running %s gives up its whole program, and runs on", (name) => {
  const session = running(name);
  const { text } = storedProgram(session.machine, session.snapshot());
  const unspaced = (lines: string[]) => lines.map((line) => line.replaceAll(" ", ""));
  expect(unspaced(text.split("\n"))).toEqual(unspaced(LINES));
  expect(session.runUntilWaiting(100_000)).toBe("budget");
});

test("a Commodore's file is its program, byte for byte", () => {
  const session = running("c64");
  const { address, bytes } = storedProgram(session.machine, session.snapshot()).file;
  expect([address & 0xff, address >> 8, ...bytes]).toEqual([...prgOf(LINES.join("\n"))]);
});
