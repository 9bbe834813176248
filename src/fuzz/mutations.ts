/** Damage, to bytes and to lines. */
import type { Dice } from "./dice.ts";
import type { Writer } from "./writing.ts";

const EDGES = [0, 1, 2, 10, 13, 14, 17, 18, 34, 36, 118, 126, 127, 128, 160, 254, 255];

/** A place that holds something, if a few tries find one: a disk is mostly zeros. */
function placeIn(bytes: Uint8Array, dice: Dice): number {
  if (dice.oneIn(4)) return dice.size(bytes.length) - 1;
  let place = dice.below(bytes.length);
  for (let tries = 0; tries < 2000 && !bytes[place]; tries++) place = dice.below(bytes.length);
  return Math.max(0, place - dice.below(3));
}

export function damagedBytes(original: Uint8Array, dice: Dice): Uint8Array {
  let bytes = Uint8Array.from(original);
  for (let count = dice.size(8); count > 0 && bytes.length > 0; count--) {
    const place = placeIn(bytes, dice);
    const end = place + dice.size(64);
    const splice = (...parts: Uint8Array[]) => new Uint8Array(Buffer.concat(parts));
    if (!dice.oneIn(5)) bytes[place] = dice.oneIn(2) ? dice.pick(EDGES) : dice.below(256);
    else if (dice.oneIn(3)) bytes = bytes.slice(0, place);
    else if (dice.oneIn(2)) bytes = splice(bytes.subarray(0, place), bytes.subarray(end));
    else bytes = splice(bytes.subarray(0, end), bytes.subarray(place));
  }
  return bytes;
}

/** With a word dropped, doubled, changed or added. */
export function damagedLine(line: string, writer: Writer): string {
  const { dice } = writer;
  const words: string[] = line.match(/[A-Za-z]+\$?|\d+|./g) ?? [];
  const place = dice.below(words.length + 1);
  const added = dice.pick([[], [writer.word()], [writer.word(), " "], [dice.pick(words).repeat(dice.size(400))]]);
  return words.toSpliced(place, dice.below(2), ...added).join("");
}
