import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { boardInclude } from "./board-include.ts";
import { codeMapOf } from "./code-map.ts";
import { ROMS_FOLDER, sourcesOf } from "./rom-sources.ts";

/** Below this, too little RAM would be left for translated code. */
const LOWEST_START = 0x7000;
const VECTORS = 0xfff6;

export interface Assembled {
  /** From the start of the ROM to $FFFF. */
  image: Buffer;
  /** Each routine, table and variable, a line each: four hex digits, a space, the name. */
  symbols: string;
  /** The source line of each instruction (`code-map.ts`). */
  map: string;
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

/** The whole pages between the end of the code and the vectors. */
function spareBytes(debugInfo: string): number {
  const [, start, size] = /^seg\t.*name="CODE",start=(\w+),size=(\w+)/m.exec(debugInfo) ?? [];
  return (VECTORS - Number(start) - Number(size)) & ~0xff;
}

/** Builds one machine's image as high as it fits, which leaves the most RAM. A warning counts as an error. */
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
    const link = (start: number): string => {
      const files = ["--dbgfile", debugInfo, "-o", image, ...objects];
      runTool("ld65", ["-C", "system/linker.cfg", "-D", `ROM_START=${start}`, ...files]);
      return readFileSync(debugInfo, "utf8");
    };
    const linked = link(LOWEST_START + spareBytes(link(LOWEST_START)));
    return { image: readFileSync(image), symbols: symbolsIn(linked), map: codeMapOf(linked) };
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
