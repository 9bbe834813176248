/** See `names.s` and `slices.s` in `roms/dialects/sinclair`. */
import type { RomMemory } from "../rom-memory.ts";
import { arrayEntries, PACKED_SIZE, placeOf, simpleEntries, TYPE_BIT } from "./tables.ts";
import { type Glyphs, type Layout, numberAt, plain, textAt, type Variable } from "./variable.ts";

/** A name's second byte is the page of its spelling if it is below this, and from here marks a loop's own values. */
const NAME_STEP = 0x40;
const LONGEST_NAME = 200;
const STRING = { length: 0, body: 1, pages: 3, dimensions: 4 };

const fromZero = (subscripts: readonly number[]): number[] => subscripts.map((subscript) => subscript - 1);

function spellingAt(memory: RomMemory, address: number): string {
  const codes = memory.bytes(address, LONGEST_NAME);
  return String.fromCharCode(...codes.slice(0, codes.indexOf(0))).toUpperCase();
}

/** One with dimensions is shown as an array of its rows. */
function stringAt(memory: RomMemory, identity: string, address: number, glyphs: Glyphs): Variable {
  const body = memory.word(address + STRING.body);
  const length = memory.byte(address + STRING.length) | (memory.byte(address + STRING.pages) << 8);
  const dimensions = memory.byte(address + STRING.dimensions);
  const bounds = Array.from({ length: dimensions }, (_, index) => memory.word(body + 2 * index));
  const width = bounds.pop() ?? length;
  const rowOf = (subscripts: readonly number[]) => placeOf(fromZero(subscripts).reverse(), bounds.toReversed());
  return {
    identity,
    bounds,
    valueAt: (subscripts) => textAt(memory, body + 2 * dimensions + width * rowOf(subscripts), width, glyphs),
  };
}

export const sinclair: Layout = {
  firstSubscript: 1,

  *read(memory, glyphs) {
    for (const { name, address } of simpleEntries(memory)) {
      const [first, second] = name;
      const letter = String.fromCharCode(first);
      if (second === TYPE_BIT && /[A-Z]/.test(letter)) yield stringAt(memory, `${letter}$`, address, glyphs);
      if (second >= NAME_STEP) continue;
      yield plain(second === 0 ? letter : spellingAt(memory, first | (second << 8)), () => numberAt(memory, address));
    }
    for (const { name, address, extents } of arrayEntries(memory)) {
      yield {
        identity: `${String.fromCharCode(name[0])}(`,
        bounds: extents,
        valueAt: (subscripts) => numberAt(memory, address + PACKED_SIZE * placeOf(fromZero(subscripts), extents)),
      };
    }
  },
};
