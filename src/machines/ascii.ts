import type { CharacterSet } from "./machine.ts";

const RUBOUT = 8;
const LINE_FEED = 10;
const RETURN = 13;
const DELETE = 127;

const isPrintable = (code: number): boolean => code >= 32 && code < DELETE;

const decoder = new TextDecoder();

/** The keyboard has the control keys too: `GET` sees them, and the line editor ignores them. */
export const ascii: CharacterSet = {
  keyFor(character) {
    const code = character.charCodeAt(0);
    if (code === LINE_FEED) return RETURN;
    if (code === DELETE) return RUBOUT;
    return code > 0 && code < DELETE ? code : undefined;
  },

  transcribe(codes) {
    const text = new Uint8Array(codes.length);
    let length = 0;
    // By index, since an iterator here slows a program that mostly prints.
    for (let index = 0; index < codes.length; index++) {
      const code = codes[index] ?? 0;
      if (isPrintable(code) || code === LINE_FEED) text[length++] = code;
    }
    return decoder.decode(text.subarray(0, length));
  },
};
