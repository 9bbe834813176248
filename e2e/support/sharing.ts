import { readFile } from "node:fs/promises";
import { deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";

/** A link's fragment, as docs/stored-formats.md describes it. */
export function linkTo(machine: string, ...lines: string[]): string {
  const data = deflateSync(`${machine} - 1 lines\n${lines.join("\n")}`).toString("base64url");
  return `#run=1.${data.length}.${data}`;
}

/** As from another site: the page is loaded afresh, though only its fragment differs. */
export async function arriveAt(page: Page, address: string): Promise<void> {
  await page.goto("about:blank");
  await page.goto(address);
}

export async function downloaded(page: Page, act: () => Promise<void>): Promise<{ name: string; bytes: Buffer }> {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

export const clipboardOf = (page: Page): Promise<string> => page.evaluate(() => navigator.clipboard.readText());

/** A reload brings back what the tab's history names. */
export const untilStored = (page: Page) => page.waitForFunction(() => history.state?.kept);
