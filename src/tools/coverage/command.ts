/** `npm run coverage`: runs the unit tests, and says which of the ROM's instructions they ran. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { romInstructions } from "../code-map.ts";
import { machineNames, ROMS_FOLDER } from "../rom-sources.ts";
import { coverageTables, missedLines } from "./report.ts";
import { runTests } from "./run-tests.ts";
import { percentRun, tally, totals } from "./tally.ts";

const FLOOR_PERCENT = 95;
const USAGE = `Usage: npm run coverage -- [TEST...] [--missed source|${machineNames().join("|")}]`;

const readSource = (file: string): string => readFileSync(join(ROMS_FOLDER, file), "utf8");

try {
  const { values, positionals: tests } = parseArgs({ allowPositionals: true, options: { missed: { type: "string" } } });
  if (values.missed !== undefined && !["source", ...machineNames()].includes(values.missed)) throw new Error(USAGE);

  const images = new Map(machineNames().map((machine) => [machine, romInstructions(machine)]));
  const coverage = tally(images, await runTests(tests));
  const listed = totals(coverage).find(([name]) => name === values.missed)?.[1] ?? [];
  console.log([...missedLines(listed, readSource), "", coverageTables(coverage)].join("\n"));

  const short = totals(coverage).filter(([, instructions]) => percentRun(instructions) < FLOOR_PERCENT);
  if (tests.length === 0 && short.length > 0) {
    throw new Error(`Below ${FLOOR_PERCENT}%: ${short.map(([name]) => name).join(", ")}.\n${USAGE}`);
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
