/** A screen as a picture of its own, the same whatever the size of the window. */
import { element } from "../dom.ts";
import { COLUMNS } from "../screens/paper/carriage.ts";
import type { View } from "../screens/screen.ts";

/** How many pixels tall each of a television's is. */
const ZOOM = 3;

/** In pixels. A glyph is 0.6 of the type wide. */
const PAPER = { type: 25, cell: 15, row: 34, margin: 45, leastRows: 6, barRows: 3, barColour: "#e9edd9" };

export const pictureOf = ({ rows, tube }: View): HTMLCanvasElement => (tube ? televised(tube) : printed(rows));

function televised({ canvas, pixelAspect }: NonNullable<View["tube"]>): HTMLCanvasElement {
  const [width, height] = [canvas.width * Math.round(ZOOM * pixelAspect), canvas.height * ZOOM];
  return drawn(width, height, (pen) => {
    pen.imageSmoothingEnabled = false;
    pen.drawImage(canvas, 0, 0, width, height);
  });
}

function printed(rows: readonly string[]): HTMLCanvasElement {
  const { type, cell, row, margin, leastRows, barRows, barColour } = PAPER;
  const rowCount = Math.max(leastRows, rows.findLastIndex((text) => text.trim()) + 1) + 2;
  const [width, height] = [COLUMNS * cell + 2 * margin, rowCount * row];
  const theme = (name: string) => getComputedStyle(document.documentElement).getPropertyValue(name);
  return drawn(width, height, (pen) => {
    pen.fillStyle = theme("--paper");
    pen.fillRect(0, 0, width, height);
    pen.fillStyle = barColour;
    for (let bar = 1 + barRows; bar < rowCount; bar += 2 * barRows) {
      pen.fillRect(cell, bar * row, width - 2 * cell, barRows * row);
    }
    pen.fillStyle = theme("--ink");
    pen.font = `500 ${type}px ${theme("--mono")}`;
    pen.textBaseline = "middle";
    for (const [index, text] of rows.entries()) pen.fillText(text, margin, (index + 1.5) * row);
  });
}

function drawn(width: number, height: number, draw: (pen: CanvasRenderingContext2D) => void): HTMLCanvasElement {
  const canvas = element("canvas", { width, height });
  const pen = canvas.getContext("2d");
  if (pen) draw(pen);
  return canvas;
}

export async function pngOf(canvas: HTMLCanvasElement): Promise<Uint8Array | undefined> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return blob ? new Uint8Array(await blob.arrayBuffer()) : undefined;
}
