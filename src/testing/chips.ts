/** Stand-ins for what surrounds a chip, and measures of what comes out of it. */
import type { Box, Canvas, VideoMemory } from "../devices/video/canvas.ts";

/** Plain RAM behind a video chip. */
export class TestMemory implements VideoMemory {
  readonly bytes = new Uint8Array(0x4000);
  readonly colours = new Uint8Array(0x400);

  byte(address: number): number {
    return this.bytes[address] ?? Number.NaN;
  }

  colour(offset: number): number {
    return this.colours[offset] ?? Number.NaN;
  }
}

/** Some pixels of a row, a hex digit each. `visible` is the part of the chip's coordinates that the canvas shows. */
export function pixelsAt({ pixels, width }: Canvas, visible: Box, x: number, y: number, count: number): string {
  const start = (y - visible.top) * width + x - visible.left;
  return Array.from(pixels.subarray(start, start + count), (colour) => colour.toString(16)).join("");
}

/** The root mean square. */
export function loudness(samples: Float32Array): number {
  return Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
}

/** In hertz, from the times at which a wave rises through zero. */
export function pitch(samples: Float32Array, sampleRate: number): number {
  const rises = [...samples.keys()].filter((index) => (samples[index - 1] ?? 0) < 0 && (samples[index] ?? 0) >= 0);
  return ((rises.length - 1) * sampleRate) / ((rises.at(-1) ?? 0) - (rises[0] ?? 0));
}

/** The amplitude of one frequency in a sound. */
export function strength(samples: Float32Array, sampleRate: number, hertz: number): number {
  const step = (2 * Math.PI * hertz) / sampleRate;
  const along = (wave: (angle: number) => number) =>
    samples.reduce((sum, sample, index) => sum + sample * wave(step * index), 0);
  return (2 * Math.hypot(along(Math.sin), along(Math.cos))) / samples.length;
}
