/** `.tap` files: the blocks of a Spectrum's tape, each after its length. */
import { wordAt } from "../bytes.ts";
import type { Entry, Format } from "../formats.ts";
import { UnreadableError } from "../listing.ts";
import { SPECTRUM } from "./codes.ts";
import { openStored } from "./stored.ts";

/** A block is a flag, its contents and a checksum. These are offsets in a header's block. */
const HEADER = { flag: 0, type: 1, name: 2, dataLength: 12, startLine: 14, programLength: 16, size: 19 };
const DATA_FLAG = 255;
const PROGRAM_TYPE = 0;
const NO_START_LINE = 32768;

interface Block {
  readonly bytes: Uint8Array;
  readonly isWhole: boolean;
}

function blocksOf(tape: Uint8Array): Block[] {
  const blocks: Block[] = [];
  for (let at = 0; at < tape.length; ) {
    const end = at + 2 + wordAt(tape, at);
    if (end > at + 2) blocks.push({ bytes: tape.subarray(at + 2, end), isWhole: end <= tape.length });
    at = end;
  }
  return blocks;
}

const isHeader = ({ bytes }: Block): boolean => bytes.length === HEADER.size && bytes[HEADER.flag] === 0;

function nameIn(header: Uint8Array): string {
  const codes = header.subarray(HEADER.name, HEADER.dataLength);
  return (
    Array.from(codes, (code) => SPECTRUM.characters.get(code) ?? "?")
      .join("")
      .trim() || "?"
  );
}

function open(header: Uint8Array, data: Block | undefined, isFollowedByData: boolean): ReturnType<Entry["open"]> {
  const fail = (fault: string): UnreadableError => new UnreadableError(`Its program "${nameIn(header)}" ${fault}.`);
  if (header[HEADER.type] !== PROGRAM_TYPE) throw fail("is machine code or data, with no BASIC to run");
  if (!data?.isWhole || data.bytes[0] !== DATA_FLAG) throw fail("is cut short");
  if (data.bytes.reduce((sum, byte) => sum ^ byte) !== 0) throw fail("is damaged: its checksum is wrong");

  const contents = data.bytes.subarray(1, -1);
  const program = contents.subarray(0, wordAt(header, HEADER.programLength));
  const startLine = wordAt(header, HEADER.startLine);
  const startsLate = startLine < NO_START_LINE && startLine > 256 * (program[0] ?? 0) + (program[1] ?? 0);
  const losses = [
    startsLate && `it was saved to start at line ${startLine}, but RUN starts at its first`,
    program.length < contents.length && "the variables that were saved with it are left out",
    isFollowedByData && "the machine code or data that follows it on the tape is left out",
  ];
  return openStored(
    program,
    SPECTRUM,
    losses.filter((loss) => loss !== false),
  );
}

function entries(tape: Uint8Array): Entry[] {
  const blocks = blocksOf(tape);
  if (!blocks.some(isHeader)) throw new UnreadableError("It is a Spectrum tape that is cut short or has no header.");
  const isProgram = (block: Block): boolean => isHeader(block) && block.bytes[HEADER.type] === PROGRAM_TYPE;
  return blocks.flatMap((block, index) => {
    if (!isHeader(block)) return [];
    const [data, next] = [blocks[index + 1], blocks[index + 2]];
    const isFollowedByData = next !== undefined && !isProgram(next);
    return {
      name: nameIn(block.bytes),
      isBasic: isProgram(block),
      open: () => open(block.bytes, data, isFollowedByData),
    };
  });
}

export const tap: Format = {
  description: "a Spectrum tape",
  extension: /\.tap$/i,
  machines: [SPECTRUM.machine],
  holdsSeveral: true,
  recognises: (bytes) => wordAt(bytes, 0) === HEADER.size && bytes[2] === 0,
  entries,
};
