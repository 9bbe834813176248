/** Commodore listings as text, in the notations of petcat, CBM prg Studio, COMPUTE!, Ahoy! and the books. */
import type { Contents, Model, Notation, Target } from "../formats.ts";
import { type Keys, type Listing, type ListingLine, UnreadableError } from "../listing.ts";
import { LARGEST_INPUT, numberedLines } from "../read.ts";
import { typable } from "../typable.ts";
import { enter } from "./entered.ts";
import { expandEscapes, hasBraces, hasBrackets, named, namedCode } from "./escapes.ts";
import { unfold } from "./layout.ts";
import { type LetterCase, letterCaseOf, markShifted } from "./letter-case.ts";
import { COMMODORES, modelAt, startOf } from "./models.ts";
import { LONGEST_LINE, linkLines } from "./program.ts";
import { firstDifference, PI, regionsOf, tokenise, VERBATIM } from "./tokens.ts";

/** Petcat opens a listing with the file's name and its load address. */
const PETCAT_HEADER = /^;.* ==([\da-f]{4})==\s*$/i;
const STUDIO_HEADER = /^!-.*(?:VIC ?20|Commodore 64)/i;

const VIC20_SIGN = /(?<!\d)(?:368[67]\d|371[1-5]\d|38400|37888|7680)(?!\d)|^!-.*VIC ?20/i;
const C64_SIGN = /(?<!\d)(?:532[4-9]\d|542[7-9]\d|5632[01]|55296|49152)(?!\d)|^!-.*Commodore 64/i;

const RETURN = 13;
const MOST_KEYS = 255;
/** The machine refuses a far shorter line, so the rest need not be expanded. */
const LONGEST_ROW = 65_536;
/** CBM prg Studio writes π as this code, which looks the same but is not the number. */
const PI_SHAPE = 126;

export interface Style {
  readonly letterCase: LetterCase;
  readonly brackets: boolean;
}

/** One line's text to its keys, some of which may be `VERBATIM`. */
export function spell(line: string, characters: Keys, { letterCase, brackets }: Style) {
  const withNotation: Keys = { keyFor: (character) => ("{}~".includes(character) ? 0 : characters.keyFor(character)) };
  const typed = typable(line, withNotation);
  const expanded = expandEscapes(typed.text.trim(), brackets);
  const marked = markShifted(expanded.text.replaceAll("~", named(PI)), letterCase);
  const keys = Array.from(marked, (character) => namedCode(character) ?? characters.keyFor(character) ?? 0);
  const complaints = [typed.complaint ?? [], expanded.complaints].flat();
  return { text: typed.text, keys: withPiAsNumber(keys), complaint: complaints.join("; ") || undefined };
}

function withPiAsNumber(keys: number[]): number[] {
  if (!keys.includes(PI_SHAPE)) return keys;
  // Untokenised, a line has no region but code and strings.
  const regions = regionsOf(keys.map((key) => (key < 128 ? key : 0)));
  return keys.map((key, index) => (key === PI_SHAPE && regions[index] === "code" ? PI : key));
}

const unmarked = (keys: readonly number[] = []): number[] => keys.map((key) => key % VERBATIM);

/** Whether the machine could store the line, but no typing would put it there. */
function needsMemory({ keys = [] }: ListingLine): boolean {
  if (keys.length <= MOST_KEYS && keys.every((key) => key < VERBATIM && key !== RETURN && key !== 0)) return false;
  const { codes } = tokenise(keys);
  if (codes.includes(RETURN) || codes.includes(0)) return true;
  if (keys.length > MOST_KEYS) return codes.length <= LONGEST_LINE;
  return firstDifference(codes, tokenise(unmarked(keys)).codes) >= 0;
}

function loadAddressIn({ lines }: Listing): number | undefined {
  const header = lines.find(({ text }) => PETCAT_HEADER.test(text));
  return header && Number.parseInt(PETCAT_HEADER.exec(header.text)?.[1] ?? "", 16);
}

function styleOf(rows: Listing): Style {
  const texts = rows.lines.map(({ text }) => text.replace(/[“”„]/g, '"'));
  if (loadAddressIn(rows) !== undefined) return { letterCase: "petcat", brackets: false };
  return { letterCase: letterCaseOf(texts), brackets: texts.some(hasBrackets) };
}

function read(rows: Listing, { name, characters }: Target): Contents {
  const style = styleOf(rows);
  let keyCount = 0;
  const { lines, notes } = numberedLines(unfold(rows, style.letterCase !== "petcat"), (text) => {
    const spelled = spell(text.slice(0, LONGEST_ROW), characters, style);
    keyCount += spelled.keys.length;
    if (keyCount > LARGEST_INPUT) throw new UnreadableError("It is far too long for a Commodore program.");
    return spelled;
  });
  if (!lines.some(needsMemory)) {
    return { kind: "listing", lines: lines.map((line) => ({ ...line, keys: unmarked(line.keys) })), notes };
  }
  const entered = enter(lines);
  const address = loadAddressIn(rows) || startOf({ machine: name });
  return { kind: "binary", ...linkLines(entered.lines, address), notes: [...notes, ...entered.notes] };
}

function modelFor(rows: Listing): Model | undefined {
  const address = loadAddressIn(rows);
  if (address !== undefined) return modelAt(address);
  const linesWith = (sign: RegExp): number => rows.lines.filter(({ text }) => sign.test(text)).length;
  const lead = linesWith(VIC20_SIGN) - linesWith(C64_SIGN);
  return lead === 0 ? undefined : { machine: lead > 0 ? "vic20" : "c64" };
}

export const commodoreNotation: Notation = {
  machines: COMMODORES,
  recognises: ({ lines }) =>
    lines.some(({ text }) => PETCAT_HEADER.test(text) || STUDIO_HEADER.test(text) || namesKeys(text)),
  modelFor,
  read,
};

const namesKeys = (row: string): boolean => /^\W*(?:[A-Z]{2} +)?\d/.test(row) && (hasBraces(row) || hasBrackets(row));
