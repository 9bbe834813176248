/** `npm run fuzz`: see docs/robustness.md. */
import { parseArgs } from "node:util";
import { Fuzzer, sortOf } from "./fuzzer.ts";
import { KINDS, type Kind } from "./kinds.ts";
import { show } from "./steps.ts";
import { TARGETS } from "./targets.ts";

const PROGRESS_EVERY = 50_000;
const USAGE = `Usage: npm run fuzz -- [--cases N] [--seed N] [--machine NAME] [--kind NAME] [--case N]
  machines: ${[...TARGETS.keys()].join(", ")}
  kinds: ${Object.keys(KINDS).join(", ")}`;

function refuse(): never {
  console.error(USAGE);
  process.exit(2);
}

function readOptions() {
  const text = { type: "string" } as const;
  try {
    return parseArgs({ options: { cases: text, seed: text, machine: text, kind: text, case: text } }).values;
  } catch {
    refuse();
  }
}

const whole = (text: string): number => (/^\d+$/.test(text) ? Number(text) : refuse());

const { cases = "10000", seed = "1", machine, kind, case: only } = readOptions();
if ((machine && !TARGETS.has(machine)) || (kind && !Object.hasOwn(KINDS, kind))) refuse();
const fuzzer = new Fuzzer({ seed: whole(seed), machine, kind: kind as Kind | undefined });
const [first, count] = only === undefined ? [0, whole(cases)] : [whole(only), 1];

const played: Record<string, Record<string, number>> = {};
const faults = new Map<string, number>();
let slowest = { number: first, milliseconds: 0 };

for (let number = first; number < first + count; number++) {
  const each = await fuzzer.write(number);
  if (only !== undefined) console.log(each.steps.map(show).join("\n"));
  const start = performance.now();
  const fault = await fuzzer.play(each);
  const milliseconds = Math.round(performance.now() - start);
  if (milliseconds > slowest.milliseconds) slowest = { number, milliseconds };

  const { name } = each.target.machine;
  played[name] = { ...played[name], [each.kind]: (played[name]?.[each.kind] ?? 0) + 1 };
  if (fault !== undefined) {
    const sort = `${name} ${each.kind}: ${sortOf(fault)}`;
    if (!faults.has(sort)) console.log(`${await fuzzer.describe(each, fault)}\n`);
    faults.set(sort, (faults.get(sort) ?? 0) + 1);
  }
  if ((number + 1) % PROGRESS_EVERY === 0) console.error(`${number + 1} cases`);
}

const { endings, ...tally } = fuzzer.tally;
const processorSeconds = Math.round((process.cpuUsage().user + process.cpuUsage().system) / 1e6);
console.table(played, Object.keys(KINDS));
console.log({ cases: count, faults, ...tally, endings: endings.size, slowest, processorSeconds });
process.exitCode = faults.size > 0 ? 1 : 0;
