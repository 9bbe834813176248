/** What may pass between a real terminal and the machine. Escape sequences pass in neither direction. */
import type { Machine } from "../session/index.ts";

const LINE_FEED = 10;
const RETURN = 13;

/** The printer's movements, as a terminal makes them. */
const MOVEMENTS = new Map([
  [7, "\x07"],
  [8, "\b"],
  [LINE_FEED, "\x1bD"], // "\n" would also return the carriage
  [12, "\x1b[H\x1b[2J"],
  [RETURN, "\r"],
]);

export function forTerminal(codes: Uint8Array, { characters }: Machine): string {
  let text = "";
  let start = 0;
  codes.forEach((code, index) => {
    const movement = MOVEMENTS.get(code);
    if (movement === undefined) return;
    const isNewLine = code === LINE_FEED && (codes[index - 1] ?? RETURN) === RETURN;
    text += characters.transcribe(codes.subarray(start, index)) + (isNewLine ? "\n" : movement);
    start = index + 1;
  });
  return text + characters.transcribe(codes.subarray(start));
}

/** Arrows and function keys arrive as sequences, whose tails would be typed as text. Escape alone is a key. */
export function withoutSequences(keys: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a sequence starts with ESC
  return keys.replace(/\x1b(\[\[?[0-?]*[ -/]*[@-~]|O[@-~])/g, "");
}
