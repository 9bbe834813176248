import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { boardInclude } from "./board-include.ts";
import { ROMS_FOLDER, sourcesOf } from "./rom-sources.ts";

export interface Assembled {
  /** From the start of the ROM to $FFFF. */
  image: Buffer;
  /** Each routine, table and variable, a line each: four hex digits, a space, the name. */
  symbols: string;
}

export function hasAssembler(): boolean {
  return spawnSync("ca65", ["--version"]).error === undefined;
}

function runTool(tool: string, args: string[]): void {
  const { status, stderr, error } = spawnSync(tool, args, { cwd: ROMS_FOLDER, encoding: "utf8" });
  if (error) throw new Error(`Cannot run ${tool}. Install cc65: "apt install cc65" or "brew install cc65".`);
  if (status !== 0 || stderr !== "") throw new Error(stderr);
}

/** The labels at file level in ld65's debug file. Those inside a routine are left out. */
function symbolsIn(debugInfo: string): string {
  const fileScopes = new Set(Array.from(debugInfo.matchAll(/^scope\tid=(\d+),name="",/gm), ([, id]) => id));
  const labels = debugInfo.matchAll(/^sym\tid=\d+,name="([a-z]\w*)",.*?scope=(\d+),.*?val=0x(\w+),.*type=lab/gm);
  return Array.from(labels)
    .filter(([, , scope]) => fileScopes.has(scope))
    .map(([, name, , address = ""]) => `${address.padStart(4, "0")} ${name}\n`)
    .sort()
    .join("");
}

/** Builds one machine's image with ca65 and ld65. A warning counts as an error. */
export function assemble(machine: string, sources = sourcesOf(machine)): Assembled {
  const scratch = mkdtempSync(join(tmpdir(), "typein-rom-"));
  try {
    writeFileSync(join(scratch, "board.inc"), boardInclude());
    const includes = [".", `machines/${machine}`, scratch].flatMap((folder) => ["-I", folder]);
    const objects = sources.map((source, index) => {
      const object = join(scratch, `${index}.o`);
      runTool("ca65", ["-g", ...includes, "-o", object, source]);
      return object;
    });
    const [image, debugInfo] = [join(scratch, "image"), join(scratch, "debug")];
    runTool("ld65", ["-C", `machines/${machine}/linker.cfg`, "--dbgfile", debugInfo, "-o", image, ...objects]);
    return { image: readFileSync(image), symbols: symbolsIn(readFileSync(debugInfo, "utf8")) };
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
