/** What the two boards have alike. The addresses are those of `roms/consoles/sinclair/map.inc`. */
import type { Region } from "../../cpu/board.ts";
import type { HostPort } from "../../devices/host-port.ts";
import { RESULT } from "../../devices/registers.ts";
import type { Picture, Timer } from "../chipset.ts";
import { GLYPH_SIZE } from "../font.ts";

export const CLOCK = 2_000_000;
export const FRAME_CYCLES = CLOCK / 50;

export const COLUMNS = 32;
const ROWS = 24;
const UPPER_ROWS = 22;

/** Below here are the rows of keys, and from here the other ports. */
export const PORTS = 0x100;

export const frameTimer: Timer = { period: () => FRAME_CYCLES, tick: () => true };

/** The ports, RAM up to `end`, and over part of that the font, which is the board's one bank. */
export function regionsOf(end: number, font: { start: number; end: number }): Region[] {
  return [
    { start: 0, end, read: "ram", write: "ram" },
    { start: 0, end: 2 * PORTS, read: "io", write: "io" },
    { ...font, read: { bank: 0 }, write: "none" },
  ];
}

/** Each row's characters. */
export function textOf(characterAt: (row: number, column: number) => string): string[] {
  const rowOf = (row: number) => Array.from({ length: COLUMNS }, (_, column) => characterAt(row, column)).join("");
  return Array.from({ length: ROWS }, (_, row) => rowOf(row));
}

/** The upper window, and the closing report's code and line once there is one. */
export function reportOf(text: string[], { phase, result, line = 0 }: HostPort, breakCode: string) {
  const codes = new Map<number, string>([
    [RESULT.finished, "0"],
    [RESULT.stopped, "9"],
    [RESULT.broken, breakCode],
  ]);
  const code = codes.get(result) ?? String.fromCharCode(result - RESULT.firstError);
  const isOver = phase === "ended" || phase === "prompt";
  return {
    text: text.slice(0, UPPER_ROWS).map((row) => row.trimEnd()),
    report: isOver ? `${code}/${line}` : undefined,
  };
}

export interface Cell {
  /** A byte for each row of pixels. */
  readonly shape: ArrayLike<number>;
  readonly ink: number;
  readonly paper: number;
}

const TEXT_AREA = { left: 32, top: 24, width: COLUMNS * GLYPH_SIZE, height: ROWS * GLYPH_SIZE };
const WIDTH = TEXT_AREA.width + 2 * TEXT_AREA.left;
const HEIGHT = TEXT_AREA.height + 2 * TEXT_AREA.top;

export function pictureOf(
  palette: readonly number[],
  border: number,
  cellAt: (row: number, column: number) => Cell,
): Picture {
  const pixels = new Uint8Array(WIDTH * HEIGHT).fill(border);
  for (let row = 0; row < ROWS; row++) {
    for (let column = 0; column < COLUMNS; column++) {
      const { shape, ink, paper } = cellAt(row, column);
      const corner = (TEXT_AREA.top + row * GLYPH_SIZE) * WIDTH + TEXT_AREA.left + column * GLYPH_SIZE;
      for (let y = 0; y < GLYPH_SIZE; y++) {
        const bits = shape[y] ?? 0;
        for (let x = 0; x < GLYPH_SIZE; x++) pixels[corner + y * WIDTH + x] = bits & (0x80 >> x) ? ink : paper;
      }
    }
  }
  return { width: WIDTH, height: HEIGHT, pixelAspect: 1, textArea: TEXT_AREA, pixels, palette };
}
