/** See `integer-basic.inc` and `variables.s` in `roms/dialects/apple1`. */
import { type Layout, plain, signed, textAt } from "./variable.ts";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/** The directory has a row for each. */
const SUFFIXES = [..."0123456789", "", "$"];
const ROW_SIZE = 64;
const FIRST_ELEMENT = 3;
const STRING = { length: 1, characters: 2 };

export const apple1: Layout = {
  firstSubscript: 1,

  *read(memory, glyphs) {
    const directory = memory.addressOf("directory");
    for (const [row, suffix] of SUFFIXES.entries()) {
      for (const [column, letter] of [...LETTERS].entries()) {
        const address = memory.systemWord(directory + row * ROW_SIZE + 2 * column);
        const identity = letter + suffix;
        if (address >> 8 === 0) continue;
        if (suffix === "$") {
          const length = memory.byte(address + STRING.length);
          yield plain(identity, () => textAt(memory, address + STRING.characters, length, glyphs));
          continue;
        }
        const count = memory.word(address);
        yield {
          identity,
          bounds: count > 1 ? [count] : [],
          valueAt: ([subscript = 1]) => `${signed(memory.word(address + FIRST_ELEMENT + 2 * (subscript - 1)))}`,
        };
      }
    }
  },
};
