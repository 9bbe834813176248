/**
 * Which source line each byte of a ROM's code came from. A map has a row for each stretch of code from one file: its
 * address in hex, the file, and then `line:bytes` for each line.
 */
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { INSTRUCTIONS } from "../cpu/instructions.ts";
import { MAP_SIZE } from "../cpu/layout.ts";
import { IMAGES_FOLDER } from "./rom-sources.ts";

export interface RomInstruction {
  address: number;
  /** As a path below `roms/`. */
  file: string;
  line: number;
  /** Its place among the instructions of that line, which a macro or a `.repeat` makes many. */
  index: number;
}

/** The lines that made instructions, by address. ld65 gives a type to the spans of data, and to lines inside macros. */
function codeLinesIn(debugInfo: string) {
  const rows = (pattern: string) => Array.from(debugInfo.matchAll(new RegExp(`^${pattern}`, "gm")));
  const [, segment, base] = rows('seg\tid=(\\d+),name="CODE",start=(\\w+)')[0] ?? [];
  const files = new Map(rows('file\tid=(\\d+),name="(.*?)"').map(([, id, name = ""]) => [id, posix.normalize(name)]));
  const spans = new Map(
    rows(`span\tid=(\\d+),seg=${segment},start=(\\d+),size=(\\d+)$`).map(([, id, start, size]) => [
      id,
      { address: Number(base) + Number(start), size: Number(size) },
    ]),
  );
  return rows("line\tid=\\d+,file=(\\d+),line=(\\d+),span=(.*)")
    .flatMap(([, file, line, ids = ""]) =>
      ids
        .split("+")
        .flatMap((id) => spans.get(id) ?? [])
        .map((span) => ({ ...span, file: files.get(file), line })),
    )
    .sort((a, b) => a.address - b.address);
}

/** The map, from ld65's debug file. */
export function codeMapOf(debugInfo: string): string {
  let map = "";
  let previous: { file?: string; end?: number } = {};
  for (const { address, size, file, line } of codeLinesIn(debugInfo)) {
    if (file !== previous.file || address !== previous.end) map += `\n${address.toString(16)} ${file}`;
    map += ` ${line}:${size}`;
    previous = { file, end: address + size };
  }
  return `${map.trimStart()}\n`;
}

export function instructionsIn(map: string, image: Uint8Array): RomInstruction[] {
  const romStart = MAP_SIZE - image.length;
  const instructions: RomInstruction[] = [];
  const counts = new Map<string, number>();
  for (const row of map.trimEnd().split("\n")) {
    const [start = "", file = "", ...lines] = row.split(" ");
    let address = Number.parseInt(start, 16);
    for (const [line = 0, size = 0] of lines.map((entry) => entry.split(":").map(Number))) {
      const end = address + size;
      while (address < end) {
        const index = counts.get(`${file}:${line}`) ?? 0;
        counts.set(`${file}:${line}`, index + 1);
        instructions.push({ address, file, line, index });
        address += INSTRUCTIONS[image[address - romStart] as number]?.length ?? Number.POSITIVE_INFINITY;
      }
      if (address !== end) throw new Error(`${file}:${line} is not whole instructions.`);
    }
  }
  return instructions;
}

/** Those of a committed image. */
export function romInstructions(machine: string): RomInstruction[] {
  const path = join(IMAGES_FOLDER, machine);
  return instructionsIn(readFileSync(`${path}.map`, "utf8"), readFileSync(`${path}.rom`));
}
