/** The program's variables, read from where the ROM keeps them. */
import type { Machine } from "../../machines/machine.ts";
import type { RomMemory } from "../rom-memory.ts";
import { apple1 } from "./apple1.ts";
import { microsoft } from "./microsoft.ts";
import { sinclair } from "./sinclair.ts";
import type { Glyphs, Layout, Variable } from "./variable.ts";

const LAYOUTS: Readonly<Record<Machine["dialect"], Layout>> = { microsoft, apple1, sinclair };

const ELEMENTS_A_PAGE = 100;
const ELEMENTS_AT_A_GLANCE = 8;

export interface ShownVariable {
  readonly identity: string;
  readonly bounds: readonly number[];
  /** How many elements it has. */
  readonly size: number;
  /** For an array, its first few. */
  readonly value: string;
  /** A page of the array that was asked for. */
  readonly elements?: readonly { subscripts: readonly number[]; value: string }[];
}

/** An array, and the place of the first element that is wanted. The last subscript varies fastest. */
export interface ArrayPage {
  readonly identity: string;
  readonly from: number;
}

function show({ identity, bounds, valueAt }: Variable, first: number, wanted: ArrayPage | undefined): ShownVariable {
  const extents = bounds.map((bound) => bound + 1 - first);
  const sizeFrom = (dimension: number) => extents.slice(dimension).reduce((product, extent) => product * extent, 1);
  const size = sizeFrom(0);
  const elementsFrom = (from: number, most: number) =>
    Array.from({ length: Math.min(most, size - from) }, (_, offset) => {
      const subscripts = extents.map((extent, at) => first + (Math.floor((from + offset) / sizeFrom(at + 1)) % extent));
      return { subscripts, value: valueAt(subscripts) };
    });
  const glance = elementsFrom(0, ELEMENTS_AT_A_GLANCE).map(({ value }) => value);
  const value = glance.join(", ") + (size > glance.length ? ", …" : "");
  const isWanted = bounds.length > 0 && wanted?.identity === identity;
  return { identity, bounds, size, value, elements: isWanted ? elementsFrom(wanted.from, ELEMENTS_A_PAGE) : undefined };
}

function glyphsOf({ characters }: Machine): Glyphs {
  if (characters.glyphOf) return characters.glyphOf;
  return (code) => (code >= 32 && characters.transcribe(Uint8Array.of(code)).replace("\n", "")) || undefined;
}

export function variablesOf(machine: Machine, memory: RomMemory, wanted?: ArrayPage): ShownVariable[] {
  const layout = LAYOUTS[machine.dialect];
  const found = Array.from(layout.read(memory, glyphsOf(machine)), (each) => show(each, layout.firstSubscript, wanted));
  return found.sort((one, other) => (one.identity < other.identity ? -1 : 1));
}
