import { expect, test } from "vitest";
import { scaleFor } from "./scale.ts";

const SQUARE = { textArea: { width: 320, height: 200 }, pixelAspect: 1 };
const WIDE = { textArea: { width: 176, height: 184 }, pixelAspect: 1.5 };

test.each([
  ["a desktop gets whole pixels", SQUARE, { width: 1100, height: 650 }, 1, { width: 3, height: 3 }],
  ["wide pixels are whole too", WIDE, { width: 1100, height: 650 }, 1, { width: 5, height: 3 }],
  ["rounding up never overflows", WIDE, { width: 860, height: 650 }, 1, { width: 4, height: 3 }],
  ["a phone gets whole cells", SQUARE, { width: 960, height: 1500 }, 3, { width: 2.875, height: 2.875 }],
  ["no room is still a picture", SQUARE, { width: 0, height: 0 }, 1, { width: 0.125, height: 0.125 }],
])("%s", (_name, picture, room, pixelRatio, scale) => {
  expect(scaleFor(picture, room, pixelRatio)).toEqual(scale);
});
