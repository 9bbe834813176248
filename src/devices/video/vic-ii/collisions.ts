/** What touches what, worked out from memory and the registers, so that no picture need be drawn. */
import type { Playfield } from "./playfield.ts";
import { type Sprite, TRANSPARENT } from "./sprite.ts";

function touch(one: Sprite, other: Sprite): boolean {
  const left = Math.max(one.left, other.left);
  const right = Math.min(one.right, other.right);
  const bottom = Math.min(one.bottom, other.bottom);
  for (let y = Math.max(one.top, other.top); y < bottom; y++) {
    for (let x = left; x < right; x++) {
      if (one.inkAt(x, y) !== TRANSPARENT && other.inkAt(x, y) !== TRANSPARENT) return true;
    }
  }
  return false;
}

function touchesForeground(sprite: Sprite, playfield: Playfield): boolean {
  const { left, top, right, bottom } = sprite;
  for (let y = top; y < bottom; y++) {
    for (let x = playfield.nextForeground(left, right, y); x < right; x = playfield.nextForeground(x + 1, right, y)) {
      if (sprite.inkAt(x, y) !== TRANSPARENT) return true;
    }
  }
  return false;
}

/** Adds to the bits already `known` those of the sprites that touch another, even under the border. */
export function spriteCollisions(sprites: readonly Sprite[], known: number): number {
  let bits = known;
  for (const one of sprites) {
    for (const other of sprites) {
      const both = one.bit | other.bit;
      if (one.bit < other.bit && (bits & both) !== both && touch(one, other)) bits |= both;
    }
  }
  return bits;
}

/** Adds to the bits already `known` those of the sprites that touch text or bitmap. */
export function playfieldCollisions(sprites: readonly Sprite[], playfield: Playfield, known: number): number {
  if (!playfield.isOn) return known;
  let bits = known;
  for (const sprite of sprites) {
    if (!(bits & sprite.bit) && touchesForeground(sprite, playfield)) bits |= sprite.bit;
  }
  return bits;
}
