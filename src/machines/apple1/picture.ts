/** The display as a monitor shows it: green capitals, and a blinking @ for a cursor. */
import type { Picture } from "../chipset.ts";
import { font, GLYPH_SIZE } from "../font.ts";

const BORDER = { left: 24, top: 24 };
const PALETTE = [0x0b130e, 0x8fe6a2];
const CURSOR = "@";

export function pictureOf(rows: readonly string[], cursor: { row: number; column: number } | undefined): Picture {
  const textArea = { ...BORDER, width: GLYPH_SIZE * (rows[0]?.length ?? 0), height: GLYPH_SIZE * rows.length };
  const width = textArea.width + 2 * BORDER.left;
  const height = textArea.height + 2 * BORDER.top;
  const pixels = new Uint8Array(width * height);

  function draw(character: string, row: number, column: number): void {
    const corner = (BORDER.top + row * GLYPH_SIZE) * width + BORDER.left + column * GLYPH_SIZE;
    font()
      .get(character)
      ?.forEach((bits, y) => {
        for (let x = 0; bits && x < GLYPH_SIZE; x++)
          pixels[corner + y * width + x] = (bits >> (GLYPH_SIZE - 1 - x)) & 1;
      });
  }

  for (const [row, text] of rows.entries()) {
    for (let column = 0; column < text.length; column++) draw(text.charAt(column), row, column);
  }
  if (cursor) draw(CURSOR, cursor.row, cursor.column);
  return { width, height, pixelAspect: 1, textArea, pixels, palette: PALETTE };
}
