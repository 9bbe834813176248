import { parseListing } from "../../src/listing/index.ts";
import { DEFAULT_MACHINE, Session, startProgram } from "../../src/session/index.ts";
import type { Image } from "../cores/core.ts";

/** The teletype just after `RUN`. */
export function imageOf(listing: string): Image {
  const board = DEFAULT_MACHINE.switchOn(1);
  const session = new Session({ ...DEFAULT_MACHINE, switchOn: () => board }, { seed: 1 });
  startProgram(session, parseListing(listing, DEFAULT_MACHINE.characters).lines);
  const { cpu } = board;
  return { registers: cpu.snapshot().registers, system: cpu.system, machine: cpu.machine };
}
