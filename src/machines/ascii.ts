import type { CharacterSet } from "./machine.ts";

const RUBOUT = 8;
const LINE_FEED = 10;
const RETURN = 13;

const CONTROL_KEYS = new Map([
  ["\n", RETURN],
  ["\r", RETURN],
  ["\b", RUBOUT],
  ["\x7f", RUBOUT],
]);

const isPrintable = (code: number): boolean => code >= 32 && code <= 126;

const decoder = new TextDecoder();

export const ascii: CharacterSet = {
  keyFor(character) {
    const code = character.charCodeAt(0);
    return isPrintable(code) ? code : CONTROL_KEYS.get(character);
  },

  transcribe(codes) {
    const text = new Uint8Array(codes.length);
    let length = 0;
    for (const code of codes) {
      if (isPrintable(code) || code === LINE_FEED) text[length++] = code;
    }
    return decoder.decode(text.subarray(0, length));
  },
};
