import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FUNCTIONAL_TEST } from "../functional-test.ts";
import type { CoreName } from "../probes/speed.ts";
import { printTable, type Row, ratio } from "../table.ts";
import type { Bench } from "./bench.ts";

const TITLES: Record<CoreName, string> = {
  typein: "typein",
  interpreter: "typein, interpreter alone",
  cpu6502: "whscullin/cpu6502",
  "6502.ts": "6502.ts",
  jsbeeb: "jsbeeb",
};

function plainC(binary: string, { scratch, seconds }: Bench): number | undefined {
  const program = join(scratch, "plain");
  if (spawnSync("cc", ["-O2", "-o", program, "bench/cores/plain.c"]).status !== 0) {
    console.log("Skipping the C interpreter: cc is missing, or could not build it.");
    return undefined;
  }
  const { start, cycles, success } = FUNCTIONAL_TEST;
  let best = 0;
  for (const end = performance.now() + 1000 * seconds.speed; !best || performance.now() < end; ) {
    const [pc, taken = 0] = execFileSync(program, [binary, `${start}`, `${cycles}`], { encoding: "utf8" })
      .split(" ")
      .map(Number);
    if (pc !== success) throw new Error("The C interpreter failed the functional test.");
    best = Math.max(best, cycles / taken / 1e6);
  }
  return best;
}

export async function functional(bench: Bench): Promise<void> {
  const file = join(bench.peersFolder, FUNCTIONAL_TEST.file);
  if (!existsSync(file)) return console.log(`Skipping the functional test: there is no ${file}.`);
  const binary = [...readFileSync(file)];
  const cores: CoreName[] = ["typein", "interpreter", ...bench.peers];
  const c = plainC(file, bench);
  const columns: Map<CoreName, number>[] = [];
  for (const host of bench.hosts) {
    const speeds = new Map<CoreName, number>();
    for (const core of cores)
      speeds.set(core, (await host.probe("functionalSpeed", core, binary, bench.seconds.speed)).mhz);
    columns.push(speeds);
  }
  const compare = (mhz: number | undefined, peer: number | undefined): Row => [mhz, ratio(mhz, peer), ratio(mhz, c, 2)];
  printTable(
    "The functional test, in emulated MHz",
    ["Core", ...bench.hosts.flatMap(({ name }) => [name, "÷ cpu6502", "÷ C"])],
    [
      ...cores.map((core) => [
        TITLES[core],
        ...columns.flatMap((speeds) => compare(speeds.get(core), speeds.get("cpu6502"))),
      ]),
      ["plain C, native", ...columns.flatMap((speeds) => compare(c, speeds.get("cpu6502")))],
    ],
  );
}
