import { arrayEntries, type Entry, PACKED_SIZE, placeOf, simpleEntries, TYPE_BIT } from "./tables.ts";
import { type Layout, numberAt, plain, signed, textAt } from "./variable.ts";

const ELEMENT_SIZES = { "": PACKED_SIZE, $: 3, "%": 2 };

/** Undefined for a function. */
function suffixOf([first, second]: Entry["name"]): keyof typeof ELEMENT_SIZES | undefined {
  if (second & TYPE_BIT) return first & TYPE_BIT ? "%" : "$";
  return first & TYPE_BIT ? undefined : "";
}

const lettersOf = (name: Entry["name"]): string =>
  String.fromCharCode(...name.map((code) => code & ~TYPE_BIT).filter(Boolean));

export const microsoft: Layout = {
  firstSubscript: 0,

  *read(memory, glyphs) {
    const number = (address: number) => numberAt(memory, address);
    const string = (address: number) => textAt(memory, memory.word(address + 1), memory.byte(address), glyphs);
    const integer = (address: number) => `${signed(memory.wordHighFirst(address))}`;

    for (const { name, address } of simpleEntries(memory)) {
      const suffix = suffixOf(name);
      if (suffix !== undefined)
        yield plain(lettersOf(name) + suffix, () => (suffix === "$" ? string : number)(address));
    }
    for (const { name, address, extents } of arrayEntries(memory)) {
      const suffix = suffixOf(name) ?? "";
      const element = { "": number, $: string, "%": integer }[suffix];
      yield {
        identity: `${lettersOf(name)}${suffix}(`,
        bounds: extents.map((extent) => extent - 1),
        valueAt: (subscripts) => element(address + ELEMENT_SIZES[suffix] * placeOf(subscripts, extents)),
      };
    }
  },
};
