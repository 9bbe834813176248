/** Program files: a load address and the bytes that go there. Disks and tapes hold the same. */
import { startsWith, wordAt, wordBytes } from "../bytes.ts";
import type { Entry, Format } from "../formats.ts";
import { type Binary, type Note, UnreadableError } from "../listing.ts";
import { COMMODORES, modelAt } from "./models.ts";
import { lineEnd, readChain, refuseIfTooLarge } from "./program.ts";

/** Where BASIC starts on the PET, the VIC-20, the C64, the C128 and the Plus/4. */
const BASIC_STARTS = [0x0401, 0x0801, 0x1001, 0x1201, 0x1c01, 0x4001];

export const NAME_LENGTH = 16;
export const NAME_PADDING = 160;

export const fromPrg = (file: Uint8Array): Binary => ({ address: wordAt(file, 0), bytes: file.subarray(2) });
export const toPrg = ({ address, bytes }: Binary): Uint8Array => Uint8Array.from([...wordBytes(address), ...bytes]);

/** The start of a file is enough to tell. A program can lie anywhere, if its first line points to its second. */
export function isBasic({ address, bytes }: Binary): boolean {
  const end = lineEnd(bytes, 0);
  return BASIC_STARTS.includes(address) || (end !== undefined && wordAt(bytes, 0) === address + end);
}

/** A name in a directory, less its padding. */
export function nameCodes(field: Uint8Array): number[] {
  const codes = [...field.subarray(0, NAME_LENGTH)];
  const end = codes.findIndex((code) => code === NAME_PADDING || code === 0);
  return codes.slice(0, end < 0 ? NAME_LENGTH : end);
}

/** The same as text that can be typed on a command line. */
export function fileName(field: Uint8Array): string {
  const unshifted = nameCodes(field).map((code) => (code > 192 && code <= 218 ? code - 128 : code));
  const text = String.fromCharCode(...unshifted).replace(/[^ -z]/g, "?");
  return text.trim() || "?";
}

/** The program as `LOAD` needs it, or else an error about `subject`. */
function checked(program: Binary, subject: string): Binary & { notes: Note[] } {
  const { address, bytes } = program;
  const fail = (fault: string): never => {
    throw new UnreadableError(`${subject} ${fault}.`);
  };
  if (bytes.length < 2) fail("is cut short before its first line");
  if (!isBasic(program)) fail(`is machine code or data for address ${address}, with no BASIC program to run`);
  refuseIfTooLarge(program);
  const { lines, rest, hasEndMark } = readChain(bytes);
  const last = lines.at(-1)?.number;
  if (last === undefined) fail(hasEndMark ? "has no BASIC lines" : "is damaged or cut short in its first line");
  if (hasEndMark) return { ...program, notes: [] };

  // Machine code may follow a SYS line with no mark between, and then its bytes point to no next line.
  const missing = wordAt(rest, 0) - (address + bytes.length);
  if (rest.length >= 2 && missing > 0 && missing < 256) fail(`is cut short after line ${last}`);
  if (rest.length >= 2) return { ...program, notes: [] };
  const message = `the program has no end mark after line ${last}, so it may be cut short`;
  const mended = Uint8Array.from([...bytes.subarray(0, bytes.length - rest.length), 0, 0]);
  return { address, bytes: mended, notes: [{ fileLine: 0, message }] };
}

/** `start` is the file's first few hundred bytes at least, and `whole` fetches all of it. */
export function programEntry(name: string, start: Binary, whole = (): Binary => start): Entry {
  return {
    name,
    isBasic: isBasic(start),
    open() {
      const program = checked(whole(), name ? `Its program "${name}"` : "It");
      return { model: modelAt(program.address, program.bytes.length), read: () => ({ kind: "binary", ...program }) };
    },
  };
}

export const prg: Format = {
  description: "a Commodore program file",
  extension: /\.prg$/i,
  machines: COMMODORES,
  holdsSeveral: false,
  isGuessed: true,
  recognises: (bytes) => isBasic(fromPrg(bytes)),
  entries: (bytes) => [programEntry("", fromPrg(bytes))],
};

const P00 = { signature: "C64File\0", name: 8, program: 26 };

/** A program file behind a header that keeps its Commodore name. */
export const p00: Format = {
  ...prg,
  extension: /\.p\d\d$/i,
  isGuessed: false,
  recognises: (bytes) => startsWith(bytes, P00.signature),
  entries(bytes) {
    if (!p00.recognises(bytes)) throw new UnreadableError("It lacks the header of a .p00 file.");
    return [programEntry(fileName(bytes.subarray(P00.name)), fromPrg(bytes.subarray(P00.program)))];
  },
};
