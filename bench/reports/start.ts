import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser } from "@playwright/test";
import { build } from "vite";
import { serve } from "../server.ts";
import { printTable, type Row, ratio } from "../table.ts";
import type { Bench } from "./bench.ts";

/** Chromium draws each new window's own controls with a second renderer, which is no part of loading a page. */
const WINDOW_OPENING_MS = 1500;

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

function timeNode(...args: string[]): number {
  const start = performance.now();
  execFileSync(process.execPath, args);
  return performance.now() - start;
}

async function commandLine(scratch: string): Promise<Row[]> {
  const [outDir, listing] = [join(scratch, "cli"), join(scratch, "one-line.bas")];
  await build({ logLevel: "error", build: { ssr: "src/cli/main.ts", outDir } });
  writeFileSync(listing, "10 PRINT 6*7\n");
  const pairs = Array.from({ length: 21 }, () => ({
    bare: timeNode("-e", "0"),
    ours: timeNode(join(outDir, "typein.cjs"), "run", listing),
  }));
  const [bare, ours] = [median(pairs.map(({ bare }) => bare)), median(pairs.map(({ ours }) => ours))];
  return [
    ["`node -e 0`", `${bare.toFixed(0)} ms`],
    ["`typein run`, one line", `${ours.toFixed(0)} ms, ${ratio(ours, bare, 2)}`],
  ];
}

/** Runs in the page, before its own scripts. */
function watchForReady(): void {
  new MutationObserver((_, observer) => {
    if (!document.querySelector("[role=log]")?.textContent.includes("READY.")) return;
    observer.disconnect();
    document.documentElement.dataset.readyAt = `${performance.now()}`;
  }).observe(document, { childList: true, subtree: true, characterData: true });
}

/** One visit with an empty cache, less what the service worker fetches for later once the prompt is there. */
async function visit(browser: Browser, url: string): Promise<{ milliseconds: number; files: Set<string> }> {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const files = new Set<string>();
  page.context().on("request", (request) => files.add(request.url()));
  await page.addInitScript(watchForReady);
  await page.waitForTimeout(WINDOW_OPENING_MS);
  await page.goto(url, { waitUntil: "networkidle" });
  const milliseconds = Number(await page.locator("html[data-ready-at]").getAttribute("data-ready-at"));
  await page.close();
  return { milliseconds, files };
}

async function site(scratch: string, browser: Browser): Promise<Row[]> {
  const outDir = join(scratch, "web");
  await build({ logLevel: "error", build: { outDir } });
  const server = await serve(outDir);
  const visits = [];
  for (let count = 0; count < 15; count++) visits.push(await visit(browser, server.url));
  let bytes = 0;
  for (const file of visits[0]?.files ?? []) bytes += gzipSync(await (await fetch(file)).arrayBuffer()).length;
  await server.close();
  return [
    ["The page, to `READY.`", `${median(visits.map(({ milliseconds }) => milliseconds)).toFixed(0)} ms`],
    ["All that it loads, gzipped", `${(bytes / 1000).toFixed(0)} KB`],
  ];
}

export async function start({ scratch, browser }: Bench): Promise<void> {
  printTable(
    "Start",
    ["What", "Median"],
    [...(await commandLine(scratch)), ...(browser ? await site(scratch, browser) : [])],
  );
}
