/** Chooses the blocks and entries of a new unit, so that control seldom has to leave it. */
import type { Block } from "./blocks.ts";
import type { Profile } from "./profile.ts";

/** The V8 of Node 20 gives up its good register allocator on a function much larger than this. */
const MOST_STEPS = 1000;
/** Each block may be an entry, and entries are numbered in a byte. */
const MOST_BLOCKS = 255;
/** How much a run from a chosen block counts, against a run from anywhere. This keeps routines whole. */
const KINSHIP = 16;
/** Code that another unit holds is copied if this one would go to it so many times a period. */
const COPY_RUNS = 2000;

/** Where a block leads, the return from its call included, and in what share of its runs. */
function onward({ successors, ending, end }: Block, { total }: Profile): [address: number, share: number][] {
  if (ending !== "branch") return [...successors, ...(ending === "call" ? [end] : [])].map((address) => [address, 1]);
  const visits = (address: number): number => total.get(address) ?? 0;
  const both = successors.reduce((sum, address) => sum + visits(address), 0);
  return successors.map((address) => [address, visits(address) / (both || 1)]);
}

/** Starts from the block that was interpreted most, and grows along the ways most taken. */
export function selectBlocks(blocks: ReadonlyMap<number, Block>, profile: Profile): Block[] {
  const { recent } = profile;
  const chosen = new Map<number, Block>();
  const demand = new Map(recent);
  for (let steps = 0; demand.size > 0 && steps < MOST_STEPS && chosen.size < MOST_BLOCKS; ) {
    const [start, wanted] = highest(demand);
    demand.delete(start);
    const block = blocks.get(start);
    if (!block) continue;
    chosen.set(start, block);
    steps += block.steps.length;
    for (const [address, share] of onward(block, profile)) {
      const runs = share * (recent.get(start) ?? wanted);
      const isNew = recent.has(address);
      if (chosen.has(address) || !(isNew || runs >= COPY_RUNS)) continue;
      demand.set(address, (demand.get(address) ?? 0) + (isNew ? KINSHIP * runs : runs));
    }
  }
  return [...chosen.values()];
}

/**
 * The chosen blocks that control may come to from elsewhere. An entry makes the engine forget what it knew of the
 * registers, so a block that only the unit's own branches lead to is none. Missing one costs only time.
 */
export function selectEntries(chosen: readonly Block[], known: Iterable<Block>, missed: Iterable<number>): Block[] {
  const inside = new Set(chosen);
  const [branchedTo, enteredAt] = [new Set<number>(), new Set(missed)];
  for (const block of known) {
    const isLocal = inside.has(block) && (block.ending === "branch" || block.ending === "straight");
    if (block.ending === "call") enteredAt.add(block.end);
    for (const start of block.successors) (isLocal ? branchedTo : enteredAt).add(start);
  }
  return chosen.filter(({ start }) => enteredAt.has(start) || !branchedTo.has(start));
}

function highest(demand: ReadonlyMap<number, number>): [address: number, wanted: number] {
  let best: [number, number] = [0, -1];
  demand.forEach((wanted, address) => {
    if (wanted > best[1]) best = [address, wanted];
  });
  return best;
}
