/** PETSCII, the character codes of the VIC-20 and the C64, and the screen codes that their video chips show. */
import { codesFrom } from "../key-layout.ts";
import type { CharacterSet } from "../machine.ts";

const RETURN = 13;
const DELETE = 20;
const CURSOR_RIGHT = 29;
const SHIFTED_RETURN = 141;
const PI = 255;

const SIGNS = " !\"#$%&'()*+,-./0123456789:;<=>?";
const CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const SHIFTED_GRAPHICS = "─♠🭲🭸🭷🭶🭺🭱🭴╮╰╯🭼╲╱🭽🭾●🭻♥🭰╭╳○♣🭵♦┼🮌│π◥";
const COMMODORE_GRAPHICS = "\u00a0▌▄▔▁▏▒▕🮏◤🮇├▗└┐▂┌┴┬┤▎▍🮈🮂🮃▃🭿▖▝┘▘▚";

/** Screen codes 0 to 127 as Unicode, in the set that the machines start with. Adding 128 reverses a cell. */
export const UPPER_CASE_SET: readonly string[] = [
  ...`@${CAPITALS}[£]↑←${SIGNS}${SHIFTED_GRAPHICS}${COMMODORE_GRAPHICS}`,
];

const GRAPHICS_OF_LOWER_CASE: Readonly<Record<string, string>> = { π: "🮕", "◥": "🮘", "◤": "🮙", "🭿": "✓" };

/** The same for the other set, which has small letters, and capitals in place of the shifted letters' graphics. */
export const LOWER_CASE_SET: readonly string[] = UPPER_CASE_SET.map(
  (character, screenCode) => CAPITALS[screenCode - 65] ?? GRAPHICS_OF_LOWER_CASE[character] ?? smallLetter(character),
);

function smallLetter(character: string): string {
  return CAPITALS.includes(character) ? character.toLowerCase() : character;
}

/** Where each run of 32 PETSCII codes lies among the screen codes. The control codes lie nowhere. */
const SCREEN_CODE_RUNS = [undefined, 32, 0, 64, undefined, 96, 64, 96];

function screenCodeOf(code: number): number | undefined {
  if (code === PI) return UPPER_CASE_SET.indexOf("π");
  const run = SCREEN_CODE_RUNS[code >> 5];
  return run === undefined ? undefined : run + (code & 31);
}

const glyphOf = (code: number, set = UPPER_CASE_SET): string => set[screenCodeOf(code) ?? -1] ?? "";

/** Unicode's private use area, where Commodore fonts also put PETSCII. */
const PRIVATE_CODES = 0xe000;

/** A character that types any code at all, such as a colour key's or a cursor key's. */
export const characterForKey = (code: number): string => String.fromCharCode(PRIVATE_CODES + code);

/** Later entries win. Code 160 is missing because in modern text a no-break space is only a space. */
const KEYS = new Map<string, number>([
  ...codesFrom(161, 223).map((code) => [glyphOf(code, LOWER_CASE_SET), code] as const),
  ...codesFrom(161, 223).map((code) => [glyphOf(code), code] as const),
  ...codesFrom(32, 95).flatMap((code) =>
    [glyphOf(code), glyphOf(code, LOWER_CASE_SET), String.fromCharCode(code)].map((each) => [each, code] as const),
  ),
  ...codesFrom(1, 255).map((code) => [characterForKey(code), code] as const),
  ...Object.entries({ π: PI, "|": 221, "\n": RETURN, "\r": RETURN, "\b": DELETE, "\x7f": DELETE }),
]);

/** `PRINT` spaces its numbers and columns with cursor-right. */
const LAYOUT: Readonly<Record<number, string>> = { [RETURN]: "\n", [SHIFTED_RETURN]: "\n", [CURSOR_RIGHT]: " " };

/** Codes 97 to 122 only repeat 193 to 218, so the ROM uses them to report the small letters of the lower-case set. */
const TRANSCRIPT = codesFrom(0, 255).map(
  (code) => LAYOUT[code] ?? (code >= 97 && code <= 122 ? String.fromCharCode(code) : glyphOf(code)),
);

/** A letter of either case is the unshifted key. `^`, `\` and `_` are the keys in their places: `↑`, `£` and `←`. */
export const petscii: CharacterSet = {
  keyFor: (character) => KEYS.get(character),

  transcribe(codes) {
    let text = "";
    for (const code of codes) text += TRANSCRIPT[code];
    return text;
  },
};

/** No key sends it. It makes the editor take a line as it comes, however long, and not by way of the screen. */
export const PASTE_PREFIX = 1;
