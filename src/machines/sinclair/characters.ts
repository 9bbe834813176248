/**
 * The two machines' codes as Unicode. Any code n can also be typed as U+E000 + n, which is the only way to a user
 * graphic, an inverse character, a keyword's code or a colour control.
 */
import type { CharacterSet } from "../machine.ts";

const PRIVATE_CODES = 0xe000;
const LINE_FEED = 10;

/** Stands for a cell that Unicode has no character for. */
export const UNKNOWN = "▒";

/** The characters that stand for the editing keys. */
export const EDITING = { left: "\x1c", right: "\x1d", up: "\x1e", down: "\x1f", edit: "\t", delete: "\b" } as const;

/** `newLine` types the code that Return has, without ending the line. */
type ControlKeys = Record<keyof typeof EDITING | "return" | "paste" | "newLine", number> & { space?: number };

export const SPECTRUM_KEYS: ControlKeys = {
  paste: 1,
  edit: 7,
  left: 8,
  right: 9,
  down: 10,
  up: 11,
  delete: 12,
  return: 13,
  newLine: 255,
};

/** Space has a key of its own, since its code is 0, and a held key of 0 is none. */
export const ZX81_KEYS: ControlKeys = {
  up: 112,
  down: 113,
  left: 114,
  right: 115,
  edit: 117,
  return: 118,
  delete: 119,
  paste: 120,
  newLine: 121,
  space: 127,
};

const from = (first: number, characters: string): [number, string][] =>
  Array.from(characters, (character, index) => [first + index, character]);

const PRINTABLE = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));

/** Codes 32 to 127. */
export const SPECTRUM_FONT = `${PRINTABLE.replace("`", "£")}©`;
/** Codes 128 to 143. */
export const SPECTRUM_BLOCKS = " ▝▘▀▗▐▚▜▖▞▌▛▄▟▙█";

/** Codes 0 to 63, then 67 on: the characters that it lacked. */
export const ZX81_FONT = ' ▘▝▀▖▌▞▛▒🮏🮎"£$:?()><=+-*/;,.0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ';
export const ZX81_SPARES = { first: 67, characters: "abcdefghijklmnopqrstuvwxyz!#%&'@[\\]^_{|}~©" };
/** Codes 128 to 135. */
export const ZX81_INVERSE_BLOCKS = "█▟▙▄▜▐▚▗";

function characterSet(
  typed: readonly [number, string][],
  controls: ControlKeys,
  recorded: readonly [number, string][],
): CharacterSet {
  function keyOfCode(code: number): number | undefined {
    if (code === controls.newLine || code === controls.space) return undefined;
    if (code === controls.return) return controls.newLine;
    return code === 0 ? (controls.space ?? code) : code;
  }

  const keys = new Map(typed.toReversed().map(([code, character]) => [character, keyOfCode(code)]));
  for (const [name, character] of Object.entries(EDITING)) keys.set(character, controls[name as keyof typeof EDITING]);
  keys.set("\n", controls.return).set("\r", controls.return).set("\x7f", controls.delete);
  const text = new Map([[LINE_FEED, "\n"], ...from(32, SPECTRUM_FONT), ...recorded]);
  return {
    keyFor(character) {
      const code = character.charCodeAt(0) - PRIVATE_CODES;
      return code >= 0 && code <= 0xff ? keyOfCode(code) : keys.get(character);
    },
    transcribe: (codes) => Array.from(codes, (code) => text.get(code) ?? (code < 32 ? "" : UNKNOWN)).join(""),
  };
}

const spectrumCodes = [...from(32, SPECTRUM_FONT), ...from(128, SPECTRUM_BLOCKS)];

export const spectrumCharacters = characterSet(spectrumCodes, SPECTRUM_KEYS, spectrumCodes);

/** Its transcript is in ASCII, with the plain blocks from this code on. */
const RECORDED_BLOCKS = 0xc0;

const zx81Codes = new Map([
  ...from(0, ZX81_FONT),
  ...from(ZX81_SPARES.first, ZX81_SPARES.characters),
  ...from(128, ZX81_INVERSE_BLOCKS),
]);

export const zx81Characters: CharacterSet = {
  ...characterSet([...zx81Codes], ZX81_KEYS, [
    ...from(RECORDED_BLOCKS, ZX81_FONT.slice(0, 8)),
    ...from(128, ZX81_INVERSE_BLOCKS),
  ]),
  glyphOf: (code) => zx81Codes.get(code),
};
