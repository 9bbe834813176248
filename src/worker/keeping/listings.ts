/** A program as a record holds it, and back. */
import { exportFormatsOf, exportProgram, openProgram, type Program, UnreadableError } from "../../listing/index.ts";
import type { Machine } from "../../session/index.ts";
import type { Setup } from "../desk.ts";
import type { ProgramRecord } from "./records.ts";

const LONGEST_TITLE = 32;

export type Written = Pick<ProgramRecord, "title" | "listing" | "prg">;

export const NOTHING_WRITTEN: Written = { title: "", listing: "", prg: undefined };

export function written(program: Program<Machine> | undefined): Written {
  if (!program) return NOTHING_WRITTEN;
  const write = (format: "text" | "prg") => unlessUnreadable(() => exportProgram(program, format, "program").bytes);
  const given = program.kind === "listing" ? program.lines.map(({ text }) => `${text}\n`).join("") : "";
  const text = write("text");
  const listing = text ? new TextDecoder().decode(text) : given;
  const prg = exportFormatsOf(program.machine).includes("prg") ? write("prg") : undefined;
  return { title: program.name ?? titleOf(listing), listing, prg };
}

export function programIn({ listing, prg }: Written, { machine, expansion }: Setup): Program<Machine> | undefined {
  const open = (input: Uint8Array | string) =>
    unlessUnreadable(() => openProgram(input, { machines: [], fallback: machine, machine }));
  const program = (prg && open(prg)) ?? open(listing);
  return program && program.kind !== "choice" ? { ...program, expansion } : undefined;
}

/** Whether it is the same program, edited. `NEW` and `LOAD` leave another, which must not be stored over this one. */
export function growsFrom(later: string, earlier: string): boolean {
  const kept = new Set(linesOf(later).map(gist));
  const lines = linesOf(earlier).map(gist);
  const lost = lines.filter((line) => !kept.has(line)).length;
  return lost === 0 || (kept.size > 0 && lost <= Math.max(1, lines.length / 2));
}

const linesOf = (listing: string): string[] => listing.match(/^ *[\dA-F]+\b.*$|^ *\d.*$/gm) ?? [];

/** What stays the same however a line is spaced or numbered. */
const gist = (line: string): string => line.replace(/[\s\d]/g, "").toUpperCase();

/** Its first remark or string that has a word in it, or else its first line. */
function titleOf(listing: string): string {
  const lines = linesOf(listing.replace(/\{[^{}\n]*\}/g, ""));
  const phrases = lines.flatMap((line) => /^ *\d+ *REM(.*)/i.exec(line)?.[1] ?? line.match(/"[^"]*"/g) ?? []);
  const phrase = phrases.map((each) => /[a-z]{2}.*[a-z\d]/i.exec(each)?.[0]).find(Boolean) ?? lines[0] ?? "";
  const title = phrase.replace(/\s+/g, " ").trim().toUpperCase();
  return title.length > LONGEST_TITLE ? `${title.slice(0, LONGEST_TITLE - 1)}…` : title;
}

function unlessUnreadable<Result>(act: () => Result): Result | undefined {
  try {
    return act();
  } catch (error) {
    if (error instanceof UnreadableError) return undefined;
    throw error;
  }
}
