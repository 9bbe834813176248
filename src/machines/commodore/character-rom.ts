import { shapesOf } from "../font.ts";
import { LOWER_CASE_SET, UPPER_CASE_SET } from "./petscii.ts";

export const CHARACTER_ROM_SIZE = 0x1000;
/** Where the second set starts. */
export const LOWER_CASE_SHAPES = 0x800;

/** Both sets, each in the order of the screen codes and then once more in reverse video. */
export function characterRom(): Uint8Array {
  const rom = new Uint8Array(CHARACTER_ROM_SIZE);
  for (const [index, set] of [UPPER_CASE_SET, LOWER_CASE_SET].entries()) {
    const shapes = shapesOf(set);
    const reversed = shapes.map((row) => ~row);
    rom.set(shapes, index * LOWER_CASE_SHAPES);
    rom.set(reversed, index * LOWER_CASE_SHAPES + shapes.length);
  }
  return rom;
}
