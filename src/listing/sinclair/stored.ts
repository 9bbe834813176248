/** The lines of a Sinclair program file, spelled out as a listing that can be typed. */
import { wordAt } from "../bytes.ts";
import type { Entry } from "../formats.ts";
import { type ListingLine, UnreadableError } from "../listing.ts";
import type { Codes } from "./codes.ts";
import { readSinclair } from "./notation.ts";

/** The line number, high byte first, and the length. */
const LINE_HEADER = 4;
const VALUE_SIZE = 5;
/** A variable's first byte is at least this, and a line number's high byte is not. */
const FIRST_VARIABLE = 64;

function hiddenValue([exponent = 0, ...bytes]: Uint8Array): number {
  if (exponent === 0) return (bytes[1] ?? 0) + 256 * (bytes[2] ?? 0) - (bytes[0] ? 0x10000 : 0);
  const [top = 0, ...lower] = bytes;
  const mantissa = lower.reduce((sum, byte) => sum * 256 + byte, top | 0x80);
  return (top & 0x80 ? -1 : 1) * mantissa * 2 ** (exponent - 160);
}

/** The machine goes by a number's hidden value, and some programs show other digits to save room or to mislead. */
function withTrueValue(text: string, value: number): string {
  const tail = text.slice(-40);
  const [shown] = /(?<![\w.]|BIN [01 ]*)(?:\d+\.?\d*|\.\d*)(?:e[+-]?\d+)?$/i.exec(tail) ?? [];
  if (shown === undefined || Math.abs((Number(shown) || 0) - value) <= 1e-7 * Math.abs(value)) return text;
  return text.slice(0, -shown.length) + String(Number(value.toPrecision(10))).toUpperCase();
}

function spelled(code: number, { characters, lettered }: Codes): string {
  const letter = code - lettered.first;
  if (letter >= 0 && letter < lettered.count) return `\\${String.fromCharCode(97 + letter)}`;
  return characters.get(code)?.replace("\\", "\\\\") ?? `\\{${code}}`;
}

function withKeyword(text: string, keyword: string): string {
  if (!/^[A-Z]/.test(keyword)) return text + keyword;
  const before = /[\w$")]/.test(text.slice(-1)) || text.endsWith(":") ? " " : "";
  return text + before + keyword + (["RND", "INKEY$", "PI"].includes(keyword) ? "" : " ");
}

function lineText(line: Uint8Array, codes: Codes): string {
  let text = "";
  let [isQuoted, isRemark] = [false, false];
  for (let at = 0; at < line.length; at++) {
    const code = line[at] ?? 0;
    const keyword = codes.keywords.get(code);
    const parameters = line.subarray(at + 1, at + 1 + (codes.controls.get(code) ?? 0));
    at += parameters.length;
    if (codes.controls.has(code)) {
      // Outside a string these only colour the listing.
      if (isQuoted) text += [code, ...parameters].map((each) => `\\{${each}}`).join("");
    } else if (keyword !== undefined && !isQuoted) {
      text = withKeyword(text, keyword);
      isRemark ||= keyword === "REM";
    } else if (code === codes.numberMark && !isQuoted && !isRemark) {
      text = withTrueValue(text, hiddenValue(line.subarray(at + 1, at + 1 + VALUE_SIZE)));
      at += VALUE_SIZE;
    } else {
      text += spelled(code, codes);
      if (codes.characters.get(code) === '"' && !isRemark) isQuoted = !isQuoted;
    }
  }
  return isRemark ? text : text.trimEnd();
}

function linesOf(program: Uint8Array, codes: Codes): ListingLine[] {
  const lines: ListingLine[] = [];
  for (let at = 0; (program[at] ?? FIRST_VARIABLE) < FIRST_VARIABLE; ) {
    const number = 256 * (program[at] ?? 0) + (program[at + 1] ?? 0);
    const end = at + LINE_HEADER + wordAt(program, at + 2);
    if (end > program.length) throw new UnreadableError(`It is damaged: line ${number} runs past the program's end.`);
    const text = `${number} ${lineText(program.subarray(at + LINE_HEADER, end - 1), codes)}`;
    lines.push({ fileLine: lines.length + 1, text });
    at = end;
  }
  if (lines.length === 0) throw new UnreadableError("It has no BASIC lines.");
  return lines;
}

/** `losses` tell what else was in the file. A line's `fileLine` is its place in the program. */
export function openStored(program: Uint8Array, codes: Codes, losses: readonly string[]): ReturnType<Entry["open"]> {
  const rows = { lines: linesOf(program, codes), notes: losses.map((message) => ({ fileLine: 0, message })) };
  return {
    model: { machine: codes.machine },
    read: ({ characters }) => ({ kind: "listing", ...readSinclair(rows, codes, characters, true) }),
  };
}
