/** The places where a probe can run. Each call starts afresh, so that no core is slowed by another's warm-up. */
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser } from "@playwright/test";
import type { Probes } from "./probes/index.ts";

export interface Host {
  name: string;
  probe<Name extends keyof Probes>(
    name: Name,
    ...input: Parameters<Probes[Name]>
  ): Promise<Awaited<ReturnType<Probes[Name]>>>;
}

const NODE_ENTRY = `
  import { readFileSync } from "node:fs";
  import { probes } from "./probes.mjs";
  const { name, input } = JSON.parse(readFileSync(0, "utf8"));
  console.log(JSON.stringify(await probes[name](...input)));`;

const WORKER_ENTRY = `
  import { probes } from "./probes.mjs";
  onmessage = async ({ data: { name, input } }) => {
    try { postMessage(await probes[name](...input)); } catch (error) { reportError(error); }
  };`;

/** `folder` holds the bundles. */
export function nodeHost(folder: string): Host {
  const entry = join(folder, "node.mjs");
  writeFileSync(entry, NODE_ENTRY);
  return {
    name: `Node ${process.versions.node}`,
    probe: async (name, ...input) =>
      JSON.parse(
        execFileSync(process.execPath, ["--expose-gc", entry], {
          input: JSON.stringify({ name, input }),
          encoding: "utf8",
        }),
      ),
  };
}

/** `url` serves `folder`. */
export function workerHost(folder: string, browser: Browser, url: string): Host {
  writeFileSync(join(folder, "worker.mjs"), WORKER_ENTRY);
  writeFileSync(join(folder, "index.html"), "<!doctype html><title>Benchmark</title>");
  return {
    name: `Chromium ${browser.version().split(".")[0]}`,
    async probe(name, ...input) {
      const page = await browser.newPage();
      await page.goto(url);
      const result = await page.evaluate(callWorker, { name, input });
      await page.close();
      return result as never;
    },
  };
}

/** Runs in the page. */
function callWorker(call: object): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const worker = new Worker("worker.mjs", { type: "module" });
    worker.addEventListener("message", ({ data }) => resolve(data));
    worker.addEventListener("error", ({ message }) => reject(new Error(message)));
    worker.postMessage(call);
  });
}
