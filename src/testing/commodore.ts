/** For tests of the VIC-20 and the C64: listings with braces in, screens out. */
import { describe, expect, test } from "vitest";
import { openProgram } from "../listing/index.ts";
import { MACHINES } from "../machines/catalogue.ts";
import { c64 } from "../machines/commodore/c64/c64.ts";
import { characterForKey } from "../machines/commodore/petscii.ts";
import { vic20 } from "../machines/commodore/vic20/vic20.ts";
import { type Machine, play, Session, startProgram } from "../session/index.ts";
import { screenOf } from "./screen.ts";

export { screenOf };

const MAX_CYCLES = 200_000_000;

/** The text that types these PETSCII codes. */
export const keys = (...codes: number[]): string => codes.map(characterForKey).join("");

/** Starts a program on a cleared screen. Its lines are parted by "|", and numbered 10, 20, ... */
export function start(machine: Machine, program: string, expansion?: string): Session {
  const lines = program.split("|").map((text, index) => `${10 * (index + 1)} ${text}`);
  const opened = openProgram(['1 PRINT"{clr}";', ...lines].join("\n"), {
    machines: MACHINES,
    fallback: machine,
    machine,
  });
  if (opened.kind !== "listing") throw new Error("That is no listing.");
  const session = new Session(machine, { seed: 1, expansion });
  startProgram(session, opened.lines);
  return session;
}

/** The screen at the end of a run. */
export function run(machine: Machine, program: string, ...answers: string[]): string {
  const session = start(machine, program);
  play(session, { read() {}, answer: () => answers.shift() }, MAX_CYCLES);
  return session.jam ?? screenOf(session);
}

type Case = [program: string, screen: string, ...answers: string[]];

/** Makes a test of each row on each machine. The rows give errors as the C64 spaces them. */
export function cases(rows: Case[], machines = [vic20, c64]): void {
  describe.each(machines)("on the $title", (machine) => {
    test.each(rows)("%s", (program, screen, ...answers) => {
      expect(run(machine, program, ...answers)).toBe(machine === vic20 ? screen.replace("  ERROR", "| ERROR") : screen);
    });
  });
}
