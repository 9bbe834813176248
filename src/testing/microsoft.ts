/** For tests of what the machines with Microsoft-family BASIC have in common. */
import { c64 } from "../machines/commodore/c64/c64.ts";
import { vic20 } from "../machines/commodore/vic20/vic20.ts";
import { teletype } from "../machines/teletype.ts";
import type { Machine } from "../session/index.ts";
import { atPrompt, runListing } from "./basic.ts";

export const MICROSOFT = [teletype, vic20, c64];

/** Each with all the memory that it can have. */
const setup = (machine: Machine) => ({ machine, expansion: machine === vic20 ? "16k" : undefined });

/** Each spaces its errors in its own way. This is the teletype's. */
const evenly = (printed: string): string => printed.replace(/\s+ERROR/g, " ERROR");

/** Lines are numbered 10, 20, ... and "|" parts them, in the program and in what it prints. */
export function run(machine: Machine, program: string, ...answers: string[]): string {
  const listing = program.split("|").map((text, index) => `${10 * (index + 1)} ${text}`);
  return evenly(runListing(listing.join("\n"), { ...setup(machine), answers }).transcript).replaceAll("\n", "|");
}

/** As `atPrompt`, with errors spaced evenly. */
export function switchOn(machine: Machine) {
  const prompt = atPrompt(setup(machine));
  return { ...prompt, enter: (...lines: string[]): string => evenly(prompt.enter(...lines)) };
}
