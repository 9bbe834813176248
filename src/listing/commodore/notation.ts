/** Commodore listings as text, in the notations of petcat, CBM prg Studio, COMPUTE!, Ahoy! and the books. */
import type { Contents, Notation, Target } from "../formats.ts";
import { LARGEST_INPUT } from "../limits.ts";
import { type Keys, type Listing, type ListingLine, UnreadableError } from "../listing.ts";
import { numberedLines } from "../read.ts";
import { typable } from "../typable.ts";
import { enter } from "./entered.ts";
import { expandEscapes, hasBrackets, named, namedCode } from "./escapes.ts";
import { type LetterCase, letterCaseOf, markShifted } from "./letter-case.ts";
import { loadAddressIn, startOf } from "./models.ts";
import { LONGEST_LINE, linkLines } from "./program.ts";
import { firstDifference, PI, regionsOf, tokenise, VERBATIM } from "./tokens.ts";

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

/** The page's comments count too, as they show which tool wrote it. */
function styleOf({ lines }: Listing, page: readonly string[]): Style {
  if (loadAddressIn(page) !== undefined) return { letterCase: "petcat", brackets: false };
  const texts = lines.map(({ text }) => text.slice(0, LONGEST_ROW));
  const comments = page.filter((row) => row.startsWith("!-"));
  return { letterCase: letterCaseOf([...comments, ...texts]), brackets: texts.some(hasBrackets) };
}

function read(listing: Listing, { name, characters }: Target, rows: readonly ListingLine[]): Contents {
  const page = rows.map(({ text }) => text);
  const style = styleOf(listing, page);
  let keyCount = 0;
  const { lines, notes } = numberedLines(listing, (text) => {
    const spelled = spell(text.slice(0, LONGEST_ROW).trimEnd(), characters, style);
    keyCount += spelled.keys.length;
    if (keyCount > LARGEST_INPUT) throw new UnreadableError("It is far too long for a Commodore program.");
    return spelled;
  });
  if (!lines.some(needsMemory)) {
    return { kind: "listing", lines: lines.map((line) => ({ ...line, keys: unmarked(line.keys) })), notes };
  }
  const entered = enter(lines);
  const address = loadAddressIn(page) || startOf({ machine: name });
  return { kind: "binary", ...linkLines(entered.lines, address), notes: [...notes, ...entered.notes] };
}

const isFromPetcat = (rows: readonly ListingLine[]): boolean =>
  loadAddressIn([rows[0]?.text ?? ""]) !== undefined && rows.every(({ text }) => /^\s*(?:[\d;]|$)/.test(text));

export const commodoreNotation: Notation = { read, isFromTool: isFromPetcat };
