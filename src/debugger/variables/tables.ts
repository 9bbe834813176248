/** The runtime's tables of simple variables and of arrays, which `roms/runtime/runtime.inc` describes. */
import type { RomMemory } from "../rom-memory.ts";

export const TYPE_BIT = 0x80;
export const PACKED_SIZE = 5;
const NAME_SIZE = 2;
const ARRAY = { size: 2, dimensions: 4, extents: 5 };

export interface Entry {
  readonly name: readonly [number, number];
  /** Of the value, or of the first element. */
  readonly address: number;
}

export interface ArrayEntry extends Entry {
  readonly extents: readonly number[];
}

const nameAt = (memory: RomMemory, address: number): Entry["name"] => [memory.byte(address), memory.byte(address + 1)];

export function* simpleEntries(memory: RomMemory): Generator<Entry> {
  const end = memory.pointer("variablesEnd");
  for (let at = memory.pointer("variablesStart"); at < end; at += NAME_SIZE + PACKED_SIZE) {
    yield { name: nameAt(memory, at), address: at + NAME_SIZE };
  }
}

/** An array that is half made, or that a `POKE` has spoiled, ends the walk. */
export function* arrayEntries(memory: RomMemory): Generator<ArrayEntry> {
  const end = memory.pointer("arraysEnd");
  for (let at = memory.pointer("arraysStart"); at < end; at += memory.word(at + ARRAY.size)) {
    const length = memory.byte(at + ARRAY.dimensions);
    if (length === 0 || memory.word(at + ARRAY.size) === 0) return;
    const extents = Array.from({ length }, (_, index) => memory.wordHighFirst(at + ARRAY.extents + 2 * index));
    yield { name: nameAt(memory, at), address: at + ARRAY.extents + 2 * length, extents: extents.reverse() };
  }
}

/** The place among the elements of the one with these indexes from 0. The first varies fastest. */
export const placeOf = (indexes: readonly number[], extents: readonly number[]): number =>
  indexes.reduceRight((place, index, dimension) => place * (extents[dimension] ?? 0) + index, 0);
