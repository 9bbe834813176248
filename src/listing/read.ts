/** A file or a paste to a listing: decode, split into lines, make each typable, keep the numbered ones. */
import { decode } from "./decode.ts";
import { LARGEST_INPUT, MEGABYTE } from "./limits.ts";
import { type Keys, type Listing, type ListingLine, type Note, UnreadableError } from "./listing.ts";
import { foreignFormat, looksBinary } from "./not-text.ts";
import { type Typable, typable } from "./typable.ts";

const MOST_LINES = 1_000_000;

/** With those of Unicode, of Word, and of a CRLF file that was converted twice. */
const LINE_END = /\r\r\n|\r\n|[\r\n\v\x85\u2028\u2029]/;

/** CP/M and DOS end a text here. The rest of the disk block is padding, or whatever was there before. */
const END_OF_FILE = "\x1a";
const DISK_BLOCK = 128;

const EXCERPT_LENGTH = 40;

export function refuseIfHuge(size: number): void {
  if (size > LARGEST_INPUT)
    throw new UnreadableError(`It is over ${LARGEST_INPUT / MEGABYTE} MB, too large for a listing.`);
}

export const excerpt = (text: string): string =>
  text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH)}...` : text;

const MOST_NAMES = 40;

export function quoteNames(names: readonly string[]): string {
  const quoted = names.slice(0, MOST_NAMES).map((name) => `"${name}"`);
  return quoted.join(", ") + (names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : "");
}

/** A file's text. Throws an `UnreadableError` if it is a document, a picture or an archive. */
export function textOf(bytes: Uint8Array): string {
  refuseIfHuge(bytes.length);
  const format = foreignFormat(bytes);
  if (format) throw new UnreadableError(`It is ${format}, not plain text.`);
  return decode(bytes);
}

/** Every row of a text as it stands, numbered or not. Throws an `UnreadableError` if it is no text. */
export function rowsOf(source: string): Listing {
  refuseIfHuge(source.length);
  const [body = ""] = source.split(END_OF_FILE, 1);
  const beforePadding = source.slice(0, Math.max(body.length, source.length - DISK_BLOCK));
  if (looksBinary(beforePadding)) throw new UnreadableError("It is binary data, not text.");

  const rows = body.split(LINE_END, MOST_LINES + 1);
  if (rows.length > MOST_LINES) throw new UnreadableError("It has over a million lines, too many for a listing.");
  const lines = rows.map((text, index) => ({ fileLine: index + 1, text }));
  if (!/[^\s\p{Control}]/u.test(source.slice(body.length))) return { lines, notes: [] };
  const message = "the text after the end-of-file mark (Ctrl-Z) is left out";
  return { lines, notes: [{ fileLine: rows.length, message }] };
}

/** Keeps the rows that start with a number, as `spell` makes them typable. Throws if there is none. */
export function numberedLines(rows: Listing, spell: (text: string) => Typable & Pick<ListingLine, "keys">): Listing {
  const lines: ListingLine[] = [];
  const notes: Note[] = [];
  for (const row of rows.lines) {
    const { fileLine } = row;
    const { complaint, ...typed } = spell(row.text);
    const text = typed.text.trimStart();
    const number = /^\d{1,9}/.exec(text)?.[0];
    if (number !== undefined) {
      lines.push({ ...row, ...typed, text });
      if (complaint) notes.push({ fileLine, message: `in line ${number}, ${complaint}` });
    } else if (text !== "") {
      notes.push({ fileLine, message: `left out, as it has no line number: ${excerpt(text)}` });
    }
  }
  if (lines.length > 0) return { lines, notes: [...notes, ...rows.notes].sort((a, b) => a.fileLine - b.fileLine) };
  const isEmpty = notes.length + rows.notes.length === 0;
  throw new UnreadableError(isEmpty ? "It is empty." : "It has no line that starts with a line number.");
}

/** Reads plain text, in no machine's notation. Throws an `UnreadableError` if it holds no program. */
export function parseListing(source: string, keys: Keys): Listing {
  return numberedLines(rowsOf(source), (text) => typable(text, keys));
}
