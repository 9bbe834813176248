/** Coverage as text. */
import { type Counted, type Coverage, percentRun, totals } from "./tally.ts";

function byFile(instructions: readonly Counted[]): [string, Counted[]][] {
  const files = [...new Set(instructions.map(({ file }) => file))].sort();
  return files.map((name) => [name, instructions.filter(({ file }) => file === name)]);
}

function table(heading: string, groups: [string, Counted[]][]): string {
  const row = (name: string, ...cells: unknown[]) =>
    `${cells.map((cell) => `${cell}`.padStart(7)).join("")}  ${name}\n`;
  const rows = groups.map(([name, instructions]) => {
    const missed = instructions.filter(({ ran }) => !ran).length;
    const roundedDown = Math.floor(10 * percentRun(instructions)) / 10;
    return row(name, instructions.length, missed, `${roundedDown.toFixed(1)}%`);
  });
  return row(heading, "all", "missed", "ran") + rows.join("");
}

/** The source files that did not run in full, then the images and the source as a whole. */
export function coverageTables(coverage: Coverage): string {
  const partial = byFile(coverage.source).filter(([, instructions]) => percentRun(instructions) < 100);
  return `${table("instructions by file", partial)}\n${table("instructions by image", totals(coverage))}`;
}

/** Each source line with an instruction that never ran, as a compiler would name it. */
export function missedLines(instructions: readonly Counted[], read: (file: string) => string): string[] {
  return byFile(instructions.filter(({ ran }) => !ran)).flatMap(([file, missed]) => {
    const text = read(file).split("\n");
    const lines = [...new Set(missed.map(({ line }) => line))].sort((a, b) => a - b);
    return lines.map((line) => `roms/${file}:${line}: ${text[line - 1]?.trim()}`);
  });
}
