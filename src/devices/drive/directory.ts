/** A disk's directory, which a Commodore drive gives in the form of a program, so that `LIST` can show it. */
import { DISK_LIMITS, type DiskFile, folded } from "./disk.ts";

const BLOCK_SIZE = 254;
const ADDRESS = 0x0401;
/** `LOAD` rebuilds the links, so any will do that is not the end mark. */
const LINK = 0x0101;
const REVERSE_ON = "\x12";

export const codesOf = (text: string): number[] => Array.from(text, (character) => character.charCodeAt(0));

const word = (value: number): number[] => [value & 0xff, value >> 8];
const line = (number: number, text: string): number[] => [...word(LINK), ...word(number), ...codesOf(text), 0];

function entry({ name, kind, bytes }: DiskFile): number[] {
  const blocks = Math.max(1, Math.ceil(bytes.length / BLOCK_SIZE));
  const indent = " ".repeat(4 - `${blocks}`.length);
  const quoted = `"${folded(name).replaceAll("\0", "?")}"`.padEnd(DISK_LIMITS.nameLength + 2);
  return line(blocks, `${indent}${quoted} ${kind === "program" ? "PRG" : "SEQ"}`);
}

export function directory(files: readonly DiskFile[], bytesFree: number): Uint8Array {
  return Uint8Array.from([
    ...word(ADDRESS),
    ...line(0, `${REVERSE_ON}"${"TYPEIN".padEnd(DISK_LIMITS.nameLength)}" 01 2A`),
    ...files.flatMap(entry),
    ...line(Math.floor(bytesFree / BLOCK_SIZE), "BLOCKS FREE."),
    ...word(0),
  ]);
}
