/** Counts the instructions that ran, by image and by source. */
import type { RomInstruction } from "../code-map.ts";
import type { Executed } from "./marks.ts";

export interface Counted extends RomInstruction {
  ran: boolean;
}

export interface Coverage {
  images: Map<string, Counted[]>;
  /** Each instruction once, however many images link it. It ran if it did so in any of them. */
  source: Counted[];
}

export function tally(images: ReadonlyMap<string, readonly RomInstruction[]>, records: readonly Executed[]): Coverage {
  const counted = new Map<string, Counted[]>();
  for (const [machine, instructions] of images) {
    const executed = new Set(records.flatMap((record) => record[machine] ?? []));
    counted.set(
      machine,
      instructions.map((instruction) => ({ ...instruction, ran: executed.has(instruction.address) })),
    );
  }
  const source = new Map<string, Counted>();
  for (const instruction of [...counted.values()].flat()) {
    const place = `${instruction.file}:${instruction.line}:${instruction.index}`;
    if (!source.get(place)?.ran) source.set(place, instruction);
  }
  return { images: counted, source: [...source.values()] };
}

export const percentRun = (instructions: readonly Counted[]): number =>
  (100 * instructions.filter(({ ran }) => ran).length) / instructions.length;

/** The figures that a floor applies to. */
export const totals = ({ images, source }: Coverage): [string, Counted[]][] => [...images, ["source", source]];
