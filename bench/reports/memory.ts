import { printTable } from "../table.ts";
import { WORKLOADS } from "../workloads.ts";
import type { Bench } from "./bench.ts";

export async function memory({ node, seconds }: Bench): Promise<void> {
  const { endless = "" } = WORKLOADS.find(({ name }) => name === "market") ?? {};
  const { before, after, cycles } = await node.probe("heapOver", endless, seconds.memory);
  printTable(
    "Memory, in KB of heap and buffers",
    ["Run", "millions of cycles", "after warming up", "at the end", "growth"],
    [[`market, ${seconds.memory} s`, cycles / 1e6, before / 1000, after / 1000, (after - before) / 1000]],
  );
}
