import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { boardInclude } from "./board-include.ts";

export const ROMS_FOLDER = fileURLToPath(new URL("../../roms", import.meta.url));
export const IMAGES_FOLDER = join(ROMS_FOLDER, "images");
export const HASH_FILE = join(IMAGES_FOLDER, "sources.sha256");

/** Paths below `roms/`, with forward slashes, in an order that is the same on every host. */
function filesIn(folder: string): string[] {
  return readdirSync(join(ROMS_FOLDER, folder), { recursive: true, encoding: "utf8" })
    .map((name) => join(folder, name).replaceAll("\\", "/"))
    .sort();
}

export const assemblyFiles = (): string[] => filesIn(".").filter((name) => /\.(s|inc)$/.test(name));

export function machineNames(): string[] {
  return readdirSync(join(ROMS_FOLDER, "machines")).sort();
}

/** The assembly files of one image: its `sources.txt` names files and whole folders, and after `!` those left out. */
export function sourcesOf(machine: string): string[] {
  const lines = readFileSync(join(ROMS_FOLDER, "machines", machine, "sources.txt"), "utf8").split("\n");
  const leftOut = lines.filter((line) => line.startsWith("!")).map((line) => line.slice(1));
  return lines
    .filter((line) => /^[^#!]/.test(line))
    .flatMap((entry) => (entry.endsWith("/") ? filesIn(entry) : [entry]))
    .filter((file) => file.endsWith(".s") && !leftOut.some((entry) => file.startsWith(entry)));
}

/** A digest of all that goes into the images, so that stale ones are noticed without an assembler. */
export function sourcesHash(): string {
  const hash = createHash("sha256").update(boardInclude());
  for (const file of filesIn(".").filter((name) => /\.(s|inc|cfg|txt)$/.test(name))) {
    hash.update(`${file}\n`).update(readFileSync(join(ROMS_FOLDER, file)));
  }
  return `${hash.digest("hex")}\n`;
}
