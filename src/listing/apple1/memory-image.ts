/** What a hex dump would leave in an Apple 1, were it typed to the monitor. */
import { type Keys, type Listing, type Note, UnreadableError } from "../listing.ts";
import { typable } from "../typable.ts";

/** A byte that a dump stores, and the line of the file that holds it. */
export interface Cell {
  readonly value: number;
  readonly fileLine: number;
}

export interface MemoryImage {
  /** By address, in the order of their first stores. */
  readonly cells: ReadonlyMap<number, Cell>;
  /** The last run line. */
  readonly run: { readonly address: number; readonly fileLine: number } | undefined;
  readonly notes: readonly Note[];
}

const ROWS_TO_JUDGE_BY = 300;
const ADDRESS_MASK = 0xffff;
const COMMENT = /\/\/|[;#]/;
const MONITOR_LINE = /^[\dA-F .:]*R?$/;
const MEANT_AS_DATA = /^[\dA-F]{0,4} *: *[\dA-F]{1,2}\b|^([\dA-F]{4})? *:|^\S+:( [\dA-F]{2})+$/;

/** An address to store from, one to run, the end of a range, a bare `:` or `R`, or any other number. */
const ITEM = /(?<store>\b[\dA-F]{3,}(?= *:))|(?<run>[\dA-F]{3,})R|\.[\dA-F]*|[:R]|[\dA-F]+/g;

const PLAIN_KEYS: Keys = { keyFor: (character) => (/[ -~]/.test(character) ? character.charCodeAt(0) : undefined) };

const asTyped = (row: string): string =>
  typable(row.split(COMMENT, 1)[0] ?? "", PLAIN_KEYS)
    .text.trim()
    .toUpperCase();
const hexValue = (digits: string): number => Number.parseInt(digits.slice(-4), 16);

/** Whether most of the rows are monitor input, and one of them stores something. */
export function looksLikeDump(rows: Listing): boolean {
  const lines = rows.lines
    .slice(0, ROWS_TO_JUDGE_BY)
    .map(({ text }) => asTyped(text))
    .filter((line) => line !== "");
  const forMonitor = lines.filter((line) => MONITOR_LINE.test(line));
  return 2 * forMonitor.length >= lines.length && forMonitor.some((line) => /: *[\dA-F]/.test(line));
}

/** Throws an `UnreadableError` at a damaged line of data, since every byte after it might land in the wrong place. */
export function readMemoryImage(rows: Listing): MemoryImage {
  const cells = new Map<number, Cell>();
  const notes: Note[] = [];
  let run: MemoryImage["run"];
  let [examined, next] = [0, 0];

  function obey(line: string, fileLine: number): void {
    let storing = false;
    for (const { 0: item, groups = {} } of line.matchAll(ITEM)) {
      if (item === ":") storing = true;
      else if (item.endsWith("R")) run = { address: groups.run ? hexValue(groups.run) : examined, fileLine };
      else if (storing && !groups.store) {
        if (item.length > 2) throw damaged(fileLine);
        cells.set(next, { value: hexValue(item), fileLine });
        next = (next + 1) & ADDRESS_MASK;
      } else if (item !== ".") next = examined = hexValue(item.replace(".", ""));
    }
  }

  for (const { text, fileLine } of rows.lines) {
    const line = asTyped(text);
    if (MONITOR_LINE.test(line)) obey(line, fileLine);
    else if (MEANT_AS_DATA.test(line)) throw damaged(fileLine);
    else if (line !== "RUN") notes.push({ fileLine, message: "left out, as it is no part of a hex dump" });
  }
  return { cells, run, notes: [...notes, ...rows.notes] };
}

function damaged(fileLine: number): UnreadableError {
  return new UnreadableError(`It is a hex dump, but line ${fileLine} holds something other than bytes in hex.`);
}
