/** A program in memory: a chain of stored lines, an end mark, and sometimes machine code after that. */
import { wordAt, wordBytes } from "../bytes.ts";
import { type Binary, UnreadableError } from "../listing.ts";
import type { StoredLine } from "./tokens.ts";

/** The address of the next line, and the line number. */
const LINE_HEADER = 4;
const END_MARK = [0, 0];
export const MEMORY_SIZE = 0x10000;

/** The machine steps through a line with one byte, which also has to cover its header and its closing zero. */
export const LONGEST_LINE = 255 - LINE_HEADER - 1;

export interface Chain {
  readonly lines: readonly StoredLine[];
  /** What follows the lines and their end mark. */
  readonly rest: Uint8Array;
  readonly hasEndMark: boolean;
}

/** Where the line at `offset` ends, past its zero, if a whole one is there. */
export function lineEnd(bytes: Uint8Array, offset: number): number | undefined {
  const text = offset + LINE_HEADER;
  const length = bytes.subarray(text, text + MEMORY_SIZE / 256).indexOf(0);
  return bytes[offset + 1] && length >= 0 ? text + length + 1 : undefined;
}

/** Goes by the zeros that close the lines, as `LOAD` does, since the addresses in a file may be anything. */
export function readChain(bytes: Uint8Array): Chain {
  const lines: StoredLine[] = [];
  let offset = 0;
  for (let end = lineEnd(bytes, 0); end !== undefined && end <= MEMORY_SIZE; end = lineEnd(bytes, offset)) {
    lines.push({ number: wordAt(bytes, offset + 2), codes: [...bytes.subarray(offset + LINE_HEADER, end - 1)] });
    offset = end;
  }
  const hasEndMark = bytes[offset + 1] === 0;
  return { lines, rest: bytes.subarray(hasEndMark ? offset + END_MARK.length : offset), hasEndMark };
}

export function linkLines(lines: readonly StoredLine[], address: number, rest: Iterable<number> = []): Binary {
  let next = address;
  const bytes = lines.flatMap(({ number, codes }) => {
    next += LINE_HEADER + codes.length + 1;
    return [...wordBytes(next), ...wordBytes(number), ...codes, 0];
  });
  const program = Uint8Array.from([...bytes, ...END_MARK, ...rest]);
  refuseIfTooLarge({ address, bytes: program });
  return { address, bytes: program };
}

export function refuseIfTooLarge({ address, bytes }: Binary): void {
  if (address + bytes.length <= MEMORY_SIZE) return;
  throw new UnreadableError(`It takes ${bytes.length} bytes from address ${address}, which is more than memory holds.`);
}
