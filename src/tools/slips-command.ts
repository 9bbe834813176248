/** Measures the checker on a folder of good listings: how quiet it is, and how many seeded slips it points at. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import fc from "fast-check";
import { checkListing, type Finding, subjectOf } from "../listing/check/index.ts";
import { dialectOf } from "../listing/dialects/index.ts";
import { openProgram } from "../listing/index.ts";
import { MACHINES } from "../session/catalogue.ts";
import { possibleSlips, withSlip } from "./slips.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    machine: { type: "string", default: "teletype" },
    each: { type: "string", default: "20" },
    seed: { type: "string", default: "1" },
    misses: { type: "boolean" },
  },
});
const [folder] = positionals;
const machine = MACHINES.find(({ name }) => name === values.machine);
if (!folder || !machine)
  throw new Error(
    "Usage: npm run script -- src/tools/slips-command.ts FOLDER [--machine M] [--each N] [--seed N] [--misses]",
  );

/** From the text, as a user's would be, so that a line which the reader drops is not counted as seen. */
const findingsIn = (text: string): Finding[] => {
  const program = openProgram(text, { machines: MACHINES, fallback: machine, machine });
  return program.kind === "choice" ? [] : checkListing(...subjectOf(program, text));
};

const files = readdirSync(folder).sort();
const good = { error: 0, warning: 0 };
const tallies = new Map<string, { made: number; found: number; mended: number; misled: number }>();

for (const [index, file] of files.entries()) {
  const rows = readFileSync(join(folder, file), "utf8").split(/\r?\n/);
  const before = findingsIn(rows.join("\n"));
  for (const { severity } of before) good[severity]++;
  const sites = rows.flatMap((row, at) =>
    /^ *\d/.test(row)
      ? possibleSlips(row, dialectOf(machine.name)).map((slip) => ({ row, fileLine: at + 1, slip }))
      : [],
  );
  if (sites.length === 0) continue;
  const draws = fc.sample(fc.noBias(fc.nat(sites.length - 1)), {
    seed: Number(values.seed) * 1000 + index,
    numRuns: Number(values.each),
  });
  for (const { row, fileLine, slip } of draws.flatMap((draw) => sites[draw] ?? [])) {
    const slipped = withSlip(row, slip);
    const old = before.filter((each) => each.fileLine === fileLine).map(({ message }) => message);
    const news = findingsIn(rows.with(fileLine - 1, slipped).join("\n")).filter(
      (each) => each.fileLine === fileLine && !old.includes(each.message),
    );
    const edits = news.flatMap(({ fix }) => fix?.edits ?? []);
    const isMended = edits.some(
      ({ column, endColumn, text }) => slipped.slice(0, column - 1) + text + slipped.slice(endColumn - 1) === row,
    );
    const isMisled = edits.length > 0 && !isMended;
    if (values.misses && isMisled) console.log(`${file}:${fileLine}:${slip.at + 1}: wrong fix: ${slipped}`);
    if (values.misses && news.length === 0) console.log(`${file}:${fileLine}:${slip.at + 1}: ${slipped}`);
    const isPlain = slip.text !== "l" && /[^\d ]/.test(row.slice(0, slip.at + 1));
    for (const kind of [slip.kind, "all", ...(isPlain ? ["all but line numbers and small l"] : [])]) {
      const { made = 0, found = 0, mended = 0, misled = 0 } = tallies.get(kind) ?? {};
      tallies.set(kind, {
        made: made + 1,
        found: found + Number(news.length > 0),
        mended: mended + Number(isMended),
        misled: misled + Number(isMisled),
      });
    }
  }
}

const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`;
console.log(`${files.length} listings as they are: ${good.error} errors, ${good.warning} warnings`);
console.table(
  Object.fromEntries(
    [...tallies].sort().map(([kind, { made, found, mended, misled }]) => [
      kind,
      {
        slips: made,
        "right line": percent(found, made),
        "fix restores it": percent(mended, made),
        "fix does not": percent(misled, made),
      },
    ]),
  ),
);
