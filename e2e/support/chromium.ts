import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

const { env } = process;

const within = (folders: (string | undefined)[], names: string[]): string[] =>
  names.flatMap((name) => folders.flatMap((folder) => (folder ? join(folder, name) : [])));

/** Where Linux, macOS and Windows keep browsers of the family. */
const USUAL_PLACES = [
  ...within(env.PATH?.split(delimiter) ?? [], [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "microsoft-edge",
  ]),
  ...within(
    ["/Applications", join(homedir(), "Applications")],
    ["Chromium", "Google Chrome", "Microsoft Edge"].map((name) => `${name}.app/Contents/MacOS/${name}`),
  ),
  ...within(
    [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA],
    ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"],
  ),
];

/** The one that `CHROMIUM` names, or else one that is installed. Undefined leaves Playwright to use its own. */
export const findChromium = (): string | undefined => env.CHROMIUM || USUAL_PLACES.find(existsSync);

/** With no stack, since the fault is not in the code. */
const lack = (message: string): Error => Object.assign(new Error(message), { stack: message });

/** Downloads Playwright's own Chromium if there is no other, unless it has done so before. */
export function provideChromium(): void {
  const found = findChromium();
  if (found && !existsSync(found)) throw lack(`CHROMIUM names ${found}, but there is no such file.`);
  if (found) return;
  const cli = createRequire(import.meta.url).resolve("@playwright/test/cli");
  if (spawnSync(process.execPath, [cli, "install", "--only-shell", "chromium"], { stdio: "inherit" }).status === 0)
    return;
  throw lack(
    "The browser tests did not run: no browser was found, and Playwright could not download its own.\n" +
      "Install Chromium, Chrome or Edge, or set CHROMIUM to the path of one.",
  );
}
