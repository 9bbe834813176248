/** For tests of the ZX81 and the Spectrum: programs in, screens and reports out. */
import { type Machine, play, Session, startProgram } from "../session/index.ts";
import { screenOf } from "./screen.ts";

export { spectrum } from "../machines/sinclair/spectrum.ts";
export { zx81 } from "../machines/sinclair/zx81.ts";
export { screenOf };

const MAX_CYCLES = 200_000_000;

/** The text that types these codes. */
export const codes = (...values: number[]): string => String.fromCharCode(...values.map((value) => 0xe000 + value));

/** Starts a program whose lines are parted by "|", and numbered 10, 20, ... */
export function start(machine: Machine, program: string, { paced = false } = {}) {
  const lines = program.split("|").map((text, index) => ({ text: `${10 * (index + 1)} ${text}`, fileLine: index + 1 }));
  const session = new Session(machine, { seed: 1 });
  session.paced = paced;
  return { session, refusals: startProgram(session, lines) };
}

/** Runs a started program to its end, and gives the transcript. */
export function finish(session: Session, ...answers: string[]): string {
  let transcript = "";
  const read = (text: string): void => {
    transcript += text;
  };
  play(session, { read, answer: () => answers.shift() }, MAX_CYCLES);
  return transcript;
}

/** The upper window's rows, parted by "|", and then the report: `42|-7 0/20`. */
export function run(machine: Machine, program: string, ...answers: string[]): string {
  const { session, refusals } = start(machine, program);
  if (refusals.length > 0) return refusals.map(({ fileLine, message }) => `${10 * fileLine}: ${message}`).join();
  finish(session, ...answers);
  const { text, report = "waits" } = session.screen?.report?.() ?? {};
  return session.jam ?? `${(text as string[]).join("|").replace(/\|+$/, "")} ${report}`.trimStart();
}

/** A machine at its prompt. `type` gives the whole screen once the keys are dealt with, less its empty rows. */
export function switchOn(machine: Machine) {
  const session = new Session(machine, { seed: 1 });
  function type(keys: string): string {
    session.type(keys);
    session.runUntilWaiting(MAX_CYCLES / 10);
    return session.jam ?? screenOf(session).replace(/\|+/g, "|").replace(/^\|/, "");
  }
  type("");
  return { session, type };
}
