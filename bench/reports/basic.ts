import { printTable, type Row, ratio } from "../table.ts";
import { WORKLOADS } from "../workloads.ts";
import type { Bench } from "./bench.ts";

const geometricMean = (values: number[]): number =>
  values.reduce((product, value) => product * value) ** (1 / values.length);

export async function basic({ node, hosts, peers, seconds }: Bench): Promise<void> {
  const cycles = await node.probe(
    "cyclesOf",
    WORKLOADS.map(({ once }) => once),
  );
  for (const host of hosts) {
    const speeds: number[][] = [];
    for (const { name, endless } of WORKLOADS) {
      const ours = await host.probe("basicSpeed", "typein", endless, seconds.speed);
      const plain = await host.probe("basicSpeed", "interpreter", endless, seconds.speed / 2);
      const peer = peers.includes("cpu6502")
        ? await host.probe("basicSpeed", "cpu6502", endless, seconds.speed)
        : undefined;
      if ([plain, peer ?? plain].some(({ digest }) => digest !== ours.digest))
        throw new Error(`The cores disagree on ${name}.`);
      speeds.push([ours.mhz, ours.cold, plain.mhz, peer?.mhz ?? 0]);
    }
    const means = [0, 1, 2, 3].map((column) => geometricMean(speeds.map((row) => row[column] ?? 0)));
    const cells = ([ours, cold, plain, peer]: number[] = []): Row => [
      ours,
      cold,
      plain,
      peer || undefined,
      ratio(ours, peer),
    ];
    printTable(
      `Our ROM on BASIC programs in ${host.name}, in emulated MHz`,
      ["Program", "ROM cycles a round", "typein", "its first 100M cycles", "interpreter alone", "cpu6502", "÷ cpu6502"],
      [
        ...WORKLOADS.map(({ name }, index) => [name, cycles[index], ...cells(speeds[index])]),
        ["geometric mean", "", ...cells(means)],
      ],
    );
  }
}
