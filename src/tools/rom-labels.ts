import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { IMAGES_FOLDER, ROMS_FOLDER, sourcesOf } from "./rom-sources.ts";

export interface Label {
  readonly address: number;
  readonly name: string;
  /** The source that defines it, as a path below `roms/`. */
  readonly file: string;
}

function namesDefinedIn(file: string): Set<string | undefined> {
  const definitions = readFileSync(join(ROMS_FOLDER, file), "utf8").matchAll(/^(?:\.proc +(\w+)|(\w+):)/gm);
  return new Set(Array.from(definitions, ([, routine, label]) => routine ?? label));
}

/** The labels in a machine's ROM, by address. */
export function romLabels(machine: string): Label[] {
  const sources = sourcesOf(machine).map((file) => ({ file, names: namesDefinedIn(file) }));
  const symbols = readFileSync(join(IMAGES_FOLDER, `${machine}.sym`), "utf8").matchAll(/^(\w+) (\w+)$/gm);
  const romStart = 0x10000 - statSync(join(IMAGES_FOLDER, `${machine}.rom`)).size;
  const labels: Label[] = [];
  // Files are linked in order. So of two with the same private name, it is the next one from here; and a label
  // that a macro made belongs with the one before it.
  let current = 0;
  for (const [, hex = "", name = ""] of symbols) {
    const address = Number.parseInt(hex, 16);
    if (address < romStart) continue;
    const candidates = sources.flatMap(({ names }, index) => (names.has(name) ? [index] : []));
    current = candidates.find((index) => index >= current) ?? candidates[0] ?? current;
    labels.push({ address, name, file: sources[current]?.file ?? "" });
  }
  return labels;
}
