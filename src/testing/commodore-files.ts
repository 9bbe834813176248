/** For tests: Commodore files, put together from their bytes. */
import { wordBytes } from "../listing/bytes.ts";

export const bytes = (...parts: (string | Iterable<number>)[]) =>
  Uint8Array.from(parts.flatMap((part) => [...(typeof part === "string" ? Buffer.from(part, "latin1") : part)]));

export function t64Of(...files: (readonly [name: string, prg: Uint8Array, end?: number])[]) {
  let offset = 64 + 32 * files.length;
  const slots = files.map(([name, prg, end = 2049 + prg.length - 2]) => {
    const slot = bytes(
      [1, 0x82],
      prg.subarray(0, 2),
      wordBytes(end),
      [0, 0],
      wordBytes(offset),
      new Uint8Array(6),
      name.padEnd(16),
    );
    offset += prg.length - 2;
    return slot;
  });
  const header = bytes(
    "C64S tape file".padEnd(32, "\0"),
    [0, 1],
    wordBytes(files.length),
    wordBytes(files.length),
    " ".repeat(26),
  );
  return bytes(header, ...slots, ...files.map(([, prg]) => prg.subarray(2)));
}
