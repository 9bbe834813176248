/** A hex dump as a listing: machine code as lines for the monitor, and a BASIC program as its text. */
import { type Keys, type Listing, type ListingLine, type Note, UnreadableError } from "../listing.ts";
import { typable } from "../typable.ts";
import { type Cell, type MemoryImage, readMemoryImage } from "./memory-image.ts";
import { detokenise } from "./tokens.ts";

const BASIC_KEEPING_PROGRAM = 0xe2b3;

/** Where Apple's BASIC keeps its pointers. The program runs from `program` up to HIMEM. */
const POINTER = { lomem: 0x4a, himem: 0x4c, program: 0xca } as const;
/** A line is its length, its number, its body and one byte more. */
const LINE_HEAD = 3;

/** Below this a BASIC dump holds only the interpreter's workings. */
const FIRST_FREE = 0x280;
const USUAL_LOMEM = 2048;
const ROOMY_HIMEM = 32767;

const BYTES_IN_A_LINE = 8;

const hex = (value: number, digits: number): string => value.toString(16).toUpperCase().padStart(digits, "0");
const signed = (address: number): number => (address << 16) >> 16;

/** Written afresh, so that no line is too long for the monitor. */
function monitorLines(cells: Iterable<[number, Cell]>): ListingLine[] {
  const lines: { fileLine: number; text: string; isCommand: true }[] = [];
  let next: number | undefined;
  for (const [address, { value, fileLine }] of cells) {
    const open = address === next && address % BYTES_IN_A_LINE !== 0 ? lines.at(-1) : undefined;
    if (open) open.text += ` ${hex(value, 2)}`;
    else lines.push({ fileLine, text: `${hex(address, 4)}: ${hex(value, 2)}`, isCommand: true });
    next = address + 1;
  }
  return lines;
}

function machineCode({ cells, run, notes }: MemoryImage): Listing {
  const [first] = cells;
  if (!first) throw new UnreadableError("It is a hex dump that stores nothing.");
  const { address, fileLine } = run ?? { address: first[0], fileLine: first[1].fileLine };
  const text = `${hex(address, 4)}R`;
  return {
    lines: [...monitorLines(cells), { fileLine, text, isCommand: true }],
    notes: run ? notes : [...notes, { fileLine, message: `the dump has no run line, so it is started with ${text}` }],
  };
}

function basicProgram({ cells, notes: dumpNotes }: MemoryImage, keys: Keys): Listing {
  function cellAt(address: number): Cell {
    const cell = cells.get(address);
    if (cell) return cell;
    throw new UnreadableError(`It is a dump of a BASIC program, but the byte at ${hex(address, 4)} is missing.`);
  }
  const wordAt = (address: number): number => cellAt(address).value | (cellAt(address + 1).value << 8);

  const [lomem, himem] = [wordAt(POINTER.lomem), wordAt(POINTER.himem)];
  const lines: ListingLine[] = [];
  const notes: Note[] = [...dumpNotes];
  for (let start = wordAt(POINTER.program); start < himem; start += cellAt(start).value) {
    const { value: length, fileLine } = cellAt(start);
    if (length <= LINE_HEAD || start + length > himem) {
      throw new UnreadableError(`It is a dump of a BASIC program, but it is damaged at ${hex(start, 4)}.`);
    }
    const number = wordAt(start + 1);
    const body = detokenise(
      Array.from({ length: length - LINE_HEAD - 1 }, (_, i) => cellAt(start + LINE_HEAD + i).value),
    );
    const typed = body === undefined ? undefined : typable(`${number} ${body}`, keys);
    if (!typed) notes.push({ fileLine, message: `line ${number} is left out, as it is damaged` });
    else lines.push({ fileLine, text: typed.text });
    if (typed?.complaint) notes.push({ fileLine, message: `in line ${number}, ${typed.complaint}` });
  }
  if (lines.length === 0) throw new UnreadableError("It is a dump of a BASIC program that has no lines.");

  // Outside BASIC's memory there may be machine code for it to call. Short of that, it gets all the room there is.
  const others = [...cells].filter(([address]) => address >= himem || (address >= FIRST_FREE && address < lomem));
  const isHemmedIn = others.some(([address]) => address >= himem);
  const { fileLine } = cellAt(POINTER.lomem);
  const limits = [
    { fileLine, text: `HIMEM=${signed(isHemmedIn ? himem : Math.max(himem, ROOMY_HIMEM))}` },
    { fileLine, text: `LOMEM=${signed(isHemmedIn ? lomem : Math.max(lomem, USUAL_LOMEM))}` },
  ];
  return { lines: [...monitorLines(others), ...limits, ...lines], notes };
}

/** Throws an `UnreadableError` if the dump is damaged. */
export function readDump(rows: Listing, keys: Keys): Listing {
  const image = readMemoryImage(rows);
  const { run, cells } = image;
  const isBasic = run ? run.address === BASIC_KEEPING_PROGRAM : Object.values(POINTER).every((at) => cells.has(at));
  return isBasic ? basicProgram(image, keys) : machineCode(image);
}
