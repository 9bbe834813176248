/** `npm run bench`: measures all that docs/performance.md states, and prints it as that page's tables. */
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { type Browser, chromium } from "@playwright/test";
import { findChromium } from "../e2e/support/chromium.ts";
import { bundle, bundlePeers } from "./bundles.ts";
import { nodeHost, workerHost } from "./hosts.ts";
import { autoplay } from "./reports/autoplay.ts";
import { basic } from "./reports/basic.ts";
import type { Bench } from "./reports/bench.ts";
import { functional } from "./reports/functional.ts";
import { growth } from "./reports/growth.ts";
import { memory } from "./reports/memory.ts";
import { start } from "./reports/start.ts";
import { serve } from "./server.ts";

const REPORTS: Record<string, (bench: Bench) => Promise<void>> = { functional, basic, growth, start, memory, autoplay };

const USAGE = `Usage: npm run bench -- [OPTION...] [${Object.keys(REPORTS).join(" | ")}]...
  --peers FOLDER    where the peers and the functional test are (default: peers); see docs/performance.md
  --seconds N       how long to time each core on each workload (default: 2)
  --minutes N       how long to watch the memory (default: 0.25)
  --no-browser      measure in Node alone`;

function readOptions() {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: {
        peers: { type: "string", default: "peers" },
        seconds: { type: "string", default: "2" },
        minutes: { type: "string", default: "0.25" },
        "no-browser": { type: "boolean" },
      },
    });
    const seconds = { speed: Number(values.seconds), memory: 60 * Number(values.minutes) };
    if (!(seconds.speed > 0 && seconds.memory > 0)) throw new Error("A time must be a number above 0.");
    const unknown = positionals.find((name) => !Object.hasOwn(REPORTS, name));
    if (unknown) throw new Error(`There is no report called ${unknown}.`);
    const reports = positionals.length > 0 ? positionals : Object.keys(REPORTS);
    const peersFolder = resolve(process.env.INIT_CWD ?? ".", values.peers);
    return { reports, seconds, peersFolder, wantsBrowser: !values["no-browser"] };
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    process.exit(2);
  }
}

async function launchBrowser(): Promise<Browser | undefined> {
  try {
    return await chromium.launch({ executablePath: findChromium() });
  } catch {
    console.log("Skipping the browser: Chromium is not on the PATH, or did not start.");
    return undefined;
  }
}

const { reports, seconds, peersFolder, wantsBrowser } = readOptions();
const scratch = mkdtempSync(join(tmpdir(), "typein-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

console.log(`${cpus()[0]?.model.trim()}, ${cpus().length} cores, ${process.platform}`);
await bundle("bench/probes/index.ts", "probes", scratch);
const peers = await bundlePeers(peersFolder, scratch);
const server = await serve(scratch);
const browser = wantsBrowser ? await launchBrowser() : undefined;
const node = nodeHost(scratch);
const hosts = browser ? [node, workerHost(scratch, browser, server.url)] : [node];
try {
  for (const name of reports) await REPORTS[name]?.({ node, hosts, browser, peers, peersFolder, scratch, seconds });
} finally {
  await browser?.close();
  await server.close();
}
