import type { Picture } from "../../../session/index.ts";

interface Size {
  readonly width: number;
  readonly height: number;
}

/** A cell is this many of the machine's pixels square. */
export const CELL = 8;
/** In the machine's pixels. Where room is short, the rest of the border gives way to a larger picture. */
const LEAST_BORDER = 6;
/** Whole pixels are worth a picture this much smaller than would fit. */
const WORTH_WHOLE_PIXELS = 0.67;
/** On a display this dense, uneven pixels hardly show, so they are worth far less. */
const DENSE = { ratio: 2, worthWholePixels: 0.85 };

/**
 * How many of the display's pixels each of the machine's takes, across and down, in `room` of them.
 * Whole numbers keep every pixel alike. Failing that, at least every cell is alike.
 */
export function scaleFor(picture: Pick<Picture, "textArea" | "pixelAspect">, room: Size, pixelRatio: number): Size {
  const { textArea, pixelAspect } = picture;
  const mostAcross = room.width / (textArea.width + 2 * LEAST_BORDER);
  const most = Math.min(mostAcross / pixelAspect, room.height / (textArea.height + 2 * LEAST_BORDER));
  const worth = pixelRatio >= DENSE.ratio ? DENSE.worthWholePixels : WORTH_WHOLE_PIXELS;
  const steps = Math.floor(most) / most >= worth ? 1 : CELL;
  const roundDown = (scale: number) => Math.max(1, Math.floor(scale * steps)) / steps;
  const height = roundDown(most);
  return { height, width: Math.min(Math.round(height * pixelAspect * steps) / steps, roundDown(mostAcross)) };
}
