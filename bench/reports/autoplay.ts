import { readFileSync } from "node:fs";
import { printTable, type Row } from "../table.ts";
import type { Bench } from "./bench.ts";

const LISTINGS = { teletype: "hamurabi.bas", apple1: "hamurabi-apple1.bas" };

export async function autoplay({ hosts, seconds }: Bench): Promise<void> {
  const rows: Row[] = [];
  for (const [machine, file] of Object.entries(LISTINGS)) {
    const listing = readFileSync(`public/programs/${file}`, "utf8");
    const speeds = [];
    for (const host of hosts) speeds.push(await host.probe("gamesASecond", listing, machine, seconds.speed));
    rows.push([file, ...speeds]);
  }
  printTable(
    "The autoplayer, in whole games a second on one thread",
    ["Listing", ...hosts.map(({ name }) => name)],
    rows,
  );
}
