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

type Cells = MemoryImage["cells"];

function cellAt(cells: Cells, address: number): Cell {
  const cell = cells.get(address);
  if (cell) return cell;
  throw new UnreadableError(`It is a dump of a BASIC program, but the byte at ${hex(address, 4)} is missing.`);
}

const wordAt = (cells: Cells, address: number): number =>
  cellAt(cells, address).value | (cellAt(cells, address + 1).value << 8);

function programText(cells: Cells, keys: Keys): Listing {
  const end = wordAt(cells, POINTER.himem);
  const lines: ListingLine[] = [];
  const notes: Note[] = [];
  for (let start = wordAt(cells, POINTER.program); start < end; start += cellAt(cells, start).value) {
    const { value: length, fileLine } = cellAt(cells, start);
    if (length <= LINE_HEAD || start + length > end) {
      throw new UnreadableError(`It is a dump of a BASIC program, but it is damaged at ${hex(start, 4)}.`);
    }
    const number = wordAt(cells, start + 1);
    const bytes = Array.from({ length: length - 1 }, (_, offset) => cellAt(cells, start + offset).value);
    const body = detokenise(bytes.slice(LINE_HEAD));
    if (body === undefined) {
      notes.push({ fileLine, message: `line ${number} is left out, as it is damaged` });
      continue;
    }
    const { text, complaint } = typable(`${number} ${body}`, keys);
    lines.push({ fileLine, text });
    if (complaint) notes.push({ fileLine, message: `in line ${number}, ${complaint}` });
  }
  if (lines.length === 0) throw new UnreadableError("It is a dump of a BASIC program that has no lines.");
  return { lines, notes };
}

/** Outside BASIC's memory there may be machine code for it to call. Short of that, it gets all the room there is. */
function memoryLayout(cells: Cells): ListingLine[] {
  const [lomem, himem] = [wordAt(cells, POINTER.lomem), wordAt(cells, POINTER.himem)];
  const outside = [...cells].filter(([address]) => address >= himem || (address >= FIRST_FREE && address < lomem));
  const isHemmedIn = outside.some(([address]) => address >= himem);
  const limits = [`HIMEM=${signed(isHemmedIn ? himem : Math.max(himem, ROOMY_HIMEM))}`];
  if (isHemmedIn || lomem > USUAL_LOMEM) limits.push(`LOMEM=${signed(lomem)}`);
  const { fileLine } = cellAt(cells, POINTER.lomem);
  return [...monitorLines(outside), ...limits.map((text) => ({ fileLine, text }))];
}

function basicProgram(image: MemoryImage, keys: Keys): Listing {
  const layout = memoryLayout(image.cells);
  const { lines, notes } = programText(image.cells, keys);
  return { lines: [...layout, ...lines], notes: [...image.notes, ...notes] };
}

/** Throws an `UnreadableError` if the dump is damaged. */
export function readDump(rows: Listing, keys: Keys): Listing {
  const image = readMemoryImage(rows);
  const { run, cells } = image;
  const isBasic = run ? run.address === BASIC_KEEPING_PROGRAM : Object.values(POINTER).every((at) => cells.has(at));
  return isBasic ? basicProgram(image, keys) : machineCode(image);
}
