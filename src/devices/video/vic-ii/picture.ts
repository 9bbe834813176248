import { type Box, Canvas } from "../canvas.ts";
import type { Playfield } from "./playfield.ts";
import { REGISTER, type Registers } from "./registers.ts";
import { type Sprite, TRANSPARENT } from "./sprite.ts";

/** The screen and its border, in the coordinates of sprites. */
export const VIC_II_VISIBLE: Box = { left: -8, top: 26, right: 376, bottom: 274 };

/**
 * Sprites settle their order among themselves first, and only the winner meets the playfield. So one that is behind
 * the text also hides the sprites behind it there.
 */
function drawSprites(canvas: Canvas, sprites: readonly Sprite[], playfield: Playfield): void {
  const claimed = new Uint8Array(canvas.pixels.length);
  for (const sprite of sprites) {
    const { inks, isBehind } = sprite;
    for (let y = sprite.top; y < sprite.bottom; y++) {
      for (let x = sprite.left; x < sprite.right; x++) {
        const ink = sprite.inkAt(x, y);
        const pixel = canvas.indexOf(x, y);
        if (ink === TRANSPARENT || pixel === undefined || claimed[pixel]) continue;
        claimed[pixel] = 1;
        if (!isBehind || !playfield.isForeground(x, y)) canvas.pixels[pixel] = inks[ink] ?? 0;
      }
    }
  }
}

/** A whole frame from the registers as they stand: playfield, then sprites, then the border over both. */
export function drawPicture(registers: Registers, playfield: Playfield, sprites: readonly Sprite[]): Canvas {
  const border = registers.colour(REGISTER.border);
  if (!playfield.isOn) return new Canvas(VIC_II_VISIBLE, border);
  const canvas = new Canvas(VIC_II_VISIBLE, registers.colour(REGISTER.background));
  playfield.draw(canvas);
  if (registers.get(REGISTER.enabledSprites)) drawSprites(canvas, sprites, playfield);
  canvas.surround(playfield.window, border);
  return canvas;
}
