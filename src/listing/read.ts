/** A file or a paste to a listing: decode, split into lines, make each typable, keep the numbered ones. */
import { decode } from "./decode.ts";
import { type Keys, type Listing, type ListingLine, type Note, UnreadableError } from "./listing.ts";
import { foreignFormat, looksBinary } from "./not-text.ts";
import { typable } from "./typable.ts";

const MEGABYTE = 2 ** 20;
export const LARGEST_INPUT = 16 * MEGABYTE;
const MOST_LINES = 1_000_000;

/** With those of Unicode, of Word, and of a CRLF file that was converted twice. */
const LINE_END = /\r\r\n|\r\n|[\r\n\v\x85\u2028\u2029]/;

/** CP/M and DOS end a text here. The rest of the disk block is padding, or whatever was there before. */
const END_OF_FILE = "\x1a";
const DISK_BLOCK = 128;

const EXCERPT_LENGTH = 40;

function refuseIfHuge(size: number): void {
  if (size > LARGEST_INPUT)
    throw new UnreadableError(`It is over ${LARGEST_INPUT / MEGABYTE} MB, too large for a listing.`);
}

const excerpt = (text: string): string => (text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH)}...` : text);

/** Reads pasted text. Throws an `UnreadableError` if it holds no program. */
export function parseListing(source: string, keys: Keys): Listing {
  refuseIfHuge(source.length);
  const [body = ""] = source.split(END_OF_FILE, 1);
  const beforePadding = source.slice(0, Math.max(body.length, source.length - DISK_BLOCK));
  if (looksBinary(beforePadding)) throw new UnreadableError("It is binary data, not text.");

  const rows = body.split(LINE_END, MOST_LINES + 1);
  if (rows.length > MOST_LINES) throw new UnreadableError("It has over a million lines, too many for a listing.");
  const lines: ListingLine[] = [];
  const notes: Note[] = [];
  rows.forEach((row, index) => {
    const fileLine = index + 1;
    const typed = typable(row, keys);
    const text = typed.text.trimStart();
    const number = /^\d{1,9}/.exec(text)?.[0];
    if (number !== undefined) {
      lines.push({ fileLine, text });
      if (typed.complaint) notes.push({ fileLine, message: `in line ${number}, ${typed.complaint}` });
    } else if (text !== "") {
      notes.push({ fileLine, message: `left out, as it has no line number: ${excerpt(text)}` });
    }
  });

  if (/[^\s\p{Control}]/u.test(source.slice(body.length))) {
    notes.push({ fileLine: rows.length, message: "the text after the end-of-file mark (Ctrl-Z) is left out" });
  }
  if (lines.length > 0) return { lines, notes };
  throw new UnreadableError(notes.length === 0 ? "It is empty." : "It has no line that starts with a line number.");
}

/** Reads a file's bytes. Throws an `UnreadableError` if they hold no program. */
export function readListing(bytes: Uint8Array, keys: Keys): Listing {
  refuseIfHuge(bytes.length);
  const format = foreignFormat(bytes);
  if (format) throw new UnreadableError(`It is ${format}, not plain text.`);
  return parseListing(decode(bytes), keys);
}
