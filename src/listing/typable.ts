/** Turns a line of modern text into what its author would have typed on the machine. */
import type { Reason } from "./account.ts";
import type { Keys } from "./listing.ts";

const SPACING = { clause: "tabs and odd spaces made plain", isQuiet: true };
const UNSEEN = { clause: "invisible characters taken out", isQuiet: true };
const QUOTES = { clause: "curly quotes made straight" };
const SIGNS = { clause: "typeset dashes and signs made plain" };
const WIDE = { clause: "full-width letters and ligatures made plain" };

/** What typesetters and word processors put for each plain spelling. */
const TYPOGRAPHY: readonly (readonly [RegExp, string, Reason])[] = [
  [/[\t\p{Space_Separator}]/u, " ", SPACING],
  [/[\0\f\p{Format}\p{Variation_Selector}]/u, "", UNSEEN],
  [/[“”„‟″«»]/, '"', QUOTES],
  [/[‘’‚‛′]/, "'", QUOTES],
  [/[\p{Dash_Punctuation}−]/u, "-", SIGNS],
  [/…/, "...", SIGNS],
  [/[×∗]/, "*", SIGNS],
  [/[÷⁄∕]/, "/", SIGNS],
  [/[↑ˆ]/, "^", SIGNS],
  [/≤/, "<=", SIGNS],
  [/≥/, ">=", SIGNS],
  [/≠/, "<>", SIGNS],
];

// biome-ignore lint/suspicious/noControlCharactersInRegex: what a highlighter leaves in text saved from a terminal
const TERMINAL_COLOURS = /\x1b\[[\d;]*[mK]/g;

const FULL_WIDTH_OR_LIGATURE = /[！-～ﬀ-ﬆ]/;

/** Leaving a character out could turn `6·7` into `67`. This keeps a string's width, and makes code fail aloud. */
const STAND_IN = "?";

const isControl = (character: string): boolean => character < " " || character === "\x7f";

function plainSpelling(character: string): readonly [string, Reason] | undefined {
  if (FULL_WIDTH_OR_LIGATURE.test(character)) return [character.normalize("NFKC"), WIDE];
  const found = TYPOGRAPHY.find(([pattern]) => pattern.test(character));
  return found && [found[1], found[2]];
}

function nameOf(character: string): string {
  const code = `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
  return /[\p{Other}\p{Mark}]/u.test(character) ? code : `${character} (${code})`;
}

/** `PRINT "SAY “HI”"` is one string, which a straight quote would end. */
function softenInnerQuotes(line: string): string {
  const pieces = line.split('"');
  if (pieces.length % 2 === 0) return line;
  const soften = (text: string): string => text.replace(/[“„]([^“”„]*)[“”]/g, "‘$1’");
  return pieces.map((piece, index) => (index % 2 === 1 ? soften(piece) : piece)).join('"');
}

/** So that a tab still shows as an indent. */
const TAB_STOP = "    ";

/** Undoes typesetting, before the machine is known. Whatever a machine may have a key for stays. */
export function plainTypography(line: string): { text: string; reasons: Set<Reason> } {
  const uncoloured = line.replace(TERMINAL_COLOURS, "");
  const reasons = new Set<Reason>(uncoloured === line ? [] : [UNSEEN]);
  if (/[“„]/.test(line)) reasons.add(QUOTES);
  const spellings = new Map<string, ReturnType<typeof plainSpelling>>();
  const text = softenInnerQuotes(uncoloured).replace(/[^ -~↑]/gu, (character, index) => {
    if (!spellings.has(character)) spellings.set(character, plainSpelling(character));
    const [plain, reason] = spellings.get(character) ?? [character];
    if (reason) reasons.add(reason);
    return character === "\t" && index === 0 ? TAB_STOP : plain;
  });
  return { text, reasons };
}

export interface Typable {
  readonly text: string;
  /** What was lost on the way, if anything. */
  readonly complaint: string | undefined;
}

const MOST_NAMED = 4;

/** Every character of the result has a key, and none is a control character. */
export function typable(line: string, keys: Keys): Typable {
  const hasKey = (character: string): boolean => !isControl(character) && keys.keyFor(character) !== undefined;
  let clean = 0;
  while (clean < line.length && hasKey(line.charAt(clean))) clean++;
  if (clean === line.length) return { text: line, complaint: undefined };

  const losses = new Map<string, string>();

  function substitute(character: string): string {
    const [plain] = plainSpelling(character) ?? [];
    if (plain !== undefined && Array.from(plain).every(hasKey)) return plain;
    const unaccented = character.normalize("NFD").replace(/[\p{Mark}\p{Control}]/gu, "");
    const text = Array.from(unaccented).every(hasKey) ? unaccented : STAND_IN;
    losses.set(character, text);
    return text;
  }

  let text = "";
  for (const character of softenInnerQuotes(line.replace(TERMINAL_COLOURS, "")).normalize()) {
    text += hasKey(character) ? character : (losses.get(character) ?? substitute(character));
  }
  if (losses.size === 0) return { text, complaint: undefined };

  const named = Array.from(losses)
    .slice(0, MOST_NAMED)
    .map(([character, typed]) => `${nameOf(character)}, ${typed === "" ? "left out" : `typed as ${typed}`}`);
  if (losses.size > MOST_NAMED) named.push(`${losses.size - MOST_NAMED} more`);
  return { text, complaint: `the machine has no key for ${named.join("; ")}` };
}
