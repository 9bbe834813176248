import { test } from "@playwright/test";

const TOUCH = { hasTouch: true, isMobile: true };

const SIZES = {
  desktop: { viewport: { width: 1100, height: 800 } },
  // At this width and density a cell of the paper is a whole number of pixels, which no host rounds.
  phone: { viewport: { width: 380, height: 760 }, deviceScaleFactor: 2, ...TOUCH },
} as const;

export type Size = keyof typeof SIZES;

export function atSize(size: Size, define: () => void): void {
  test.describe(`on a ${size}`, () => {
    test.use(SIZES[size]);
    define();
  });
}

/** Defines the same tests for a desktop and for a phone. The size is for naming screenshots. */
export function atEachSize(define: (size: Size) => void): void {
  for (const size of ["desktop", "phone"] as const) atSize(size, () => define(size));
}
