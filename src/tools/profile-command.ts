/** `npm run profile`: where a listing's cycles go. */
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { openProgram } from "../listing/index.ts";
import { MACHINES } from "../session/catalogue.ts";
import { DEFAULT_MACHINE } from "../session/index.ts";
import { profileTable } from "./profile-table.ts";
import { Profiler } from "./profiler.ts";

const USAGE = "Usage: npm run profile -- FILE... [--machine NAME] [--input FILE] [--seed N] [--max-cycles N] [--top N]";

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new Error(`"${text}" is not a whole number.\n${USAGE}`);
  return Number(text);
}

function answersIn(file: string): string[] {
  const lines = readFileSync(file, "utf8").split(/\r?\n/);
  return lines.at(-1) === "" ? lines.slice(0, -1) : lines;
}

try {
  const { values, positionals: files } = parseArgs({
    allowPositionals: true,
    options: {
      machine: { type: "string", default: DEFAULT_MACHINE.name },
      input: { type: "string" },
      seed: { type: "string", default: "1" },
      "max-cycles": { type: "string", default: "1000000000" },
      top: { type: "string", default: "25" },
    },
  });
  if (files.length === 0) throw new Error(USAGE);
  const top = wholeNumber(values.top);
  const run = {
    answers: values.input === undefined ? [] : answersIn(values.input),
    seed: wholeNumber(values.seed),
    maxCycles: wholeNumber(values["max-cycles"]),
  };

  const machine = MACHINES.find(({ name }) => name === values.machine);
  if (!machine) throw new Error(`There is no machine "${values.machine}".`);

  const profiler = new Profiler(machine);
  for (const file of files) {
    const program = openProgram(readFileSync(file), { machines: [], fallback: machine, machine, fitMemory: true });
    if (program.kind === "choice") throw new Error(`${file} holds several programs.`);
    const contents = program.kind === "listing" ? program.lines : program;
    const { end, cycles } = profiler.run(contents, { ...run, expansion: program.expansion });
    console.log(`${file}: ${cycles.toLocaleString("en-US")} cycles (${end})`);
  }
  console.log(`\n${profileTable(profiler.routines, top)}`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
