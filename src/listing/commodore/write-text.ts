/** A program as text in petcat's notation, which reads back as the same bytes. */
import { hex } from "../bytes.ts";
import type { Binary, Keys, Note } from "../listing.ts";
import { nameOfKey } from "./key-names.ts";
import { spell } from "./notation.ts";
import { readChain } from "./program.ts";
import {
  FIRST_TOKEN,
  firstDifference,
  isLetter,
  KEYWORDS,
  LAST_LINE_NUMBER,
  PI,
  type Region,
  regionsOf,
  SHIFTED,
  SPACE,
  type StoredLine,
  tokenise,
} from "./tokens.ts";

const LAST_ASCII = 95;

/** After so many tries at escaping one code more, a line is noise, and all of it is escaped. */
const MOST_ESCAPES = 24;

const verbatim = (code: number): string => `{$${hex(code, 2)}}`;

function spellingOf(code: number, region: Region | undefined): string {
  if (code === PI) return "~";
  if (code >= SPACE && code <= LAST_ASCII) return String.fromCharCode(code).toLowerCase();
  if (region === "code" && code >= FIRST_TOKEN) return KEYWORDS[code - FIRST_TOKEN]?.toLowerCase() ?? verbatim(code);
  if (isLetter(code - SHIFTED)) return String.fromCharCode(code - SHIFTED);
  const name = nameOfKey(code);
  return name === undefined ? verbatim(code) : `{${name}}`;
}

/** Writes a code as a number wherever typing its usual spelling would store something else. */
function lineText({ number, codes }: StoredLine, characters: Keys): string {
  const regions = regionsOf(codes);
  const parts = codes.map((code, index) => spellingOf(code, regions[index]));
  for (let tries = 0; tries < MOST_ESCAPES; tries++) {
    const text = `${number} ${parts.join("")}`;
    const retyped = tokenise(spell(text, characters, { letterCase: "petcat", brackets: false }).keys);
    const index = firstDifference(codes, retyped.codes);
    if (index < 0) return text;
    parts[index] = verbatim(codes[index] ?? 0);
  }
  return `${number} ${codes.map(verbatim).join("")}`;
}

export function toText({ address, bytes }: Binary, name: string, characters: Keys): { text: string; notes: Note[] } {
  const { lines, rest } = readChain(bytes);
  const losses: string[] = [];
  if (rest.some((byte) => byte !== 0)) {
    losses.push(`the ${rest.length} bytes after the last line, which may be machine code, are not in the text`);
  }
  const odd = lines.find(
    ({ number, codes }, index) =>
      number > LAST_LINE_NUMBER || codes.length === 0 || number <= (lines[index - 1]?.number ?? -1),
  );
  if (odd)
    losses.push(`line ${odd.number} is empty, out of order or numbered too high, and will not read back as it is`);
  const header = `;${name.replace(/[^ -~]/g, "?")} ==${hex(address, 4)}==`;
  return {
    text: [header, ...lines.map((line) => lineText(line, characters)), ""].join("\n"),
    notes: losses.map((message) => ({ fileLine: 0, message })),
  };
}
