/**
 * Orders a unit's blocks for WebAssembly, whose branches go only forwards, or back to the top of a loop that they are
 * in. A jump that fits neither goes through the unit's table of entries, as a return does.
 */
import type { Block } from "./blocks.ts";

/** A block, and the rest of its loop if it is the top of one. */
export interface Part {
  block: Block;
  loop?: Part[];
}

export interface Structure {
  parts: Part[];
  /** The blocks that the table leads to. None lies inside a loop. */
  entries: Set<Block>;
}

type Successors = (block: Block) => Block[];

/** Tarjan's strongly connected components, ordered so that every edge between two of them goes forwards. */
function components(blocks: readonly Block[], successors: Successors): [Block, ...Block[]][] {
  const found: [Block, ...Block[]][] = [];
  const stack: Block[] = [];
  const depths = new Map<Block, number>();
  const visit = (block: Block): number => {
    const known = depths.get(block);
    if (known !== undefined) return known;
    const depth = stack.push(block) - 1;
    depths.set(block, depth);
    const reached = Math.min(depth, ...successors(block).map(visit));
    if (reached === depth) {
      const component = stack.splice(depth) as [Block, ...Block[]];
      for (const member of component) depths.set(member, Number.POSITIVE_INFINITY);
      found.push(component);
    }
    return reached;
  };
  blocks.forEach(visit);
  return found.reverse();
}

/** Its entries are those wanted, and any more that the order calls for. */
export function structure(blocks: readonly Block[], wanted: readonly Block[]): Structure {
  const entries = new Set(wanted);
  const byStart = new Map(blocks.map((block) => [block.start, block]));
  const successors = new Map(
    blocks.map((block) => [block, block.successors.flatMap((start) => byStart.get(start) ?? [])]),
  );
  const predecessors = new Map(blocks.map((block) => [block, [] as Block[]]));
  for (const [block, nexts] of successors) for (const next of nexts) predecessors.get(next)?.push(block);

  /** Gives nothing if the group lies inside a loop and holds a cycle with two ways in. */
  function arrange(group: readonly Block[], inLoop: boolean): Part[] | undefined {
    const members = new Set(group);
    const within: Successors = (block) => successors.get(block)?.filter((next) => members.has(next)) ?? [];
    const parts: Part[] = [];
    for (const cycle of components(group, within)) {
      if (cycle.length === 1 && !within(cycle[0]).includes(cycle[0])) {
        parts.push({ block: cycle[0] });
        continue;
      }
      const comesFromOutside = (block: Block) => predecessors.get(block)?.some((from) => !cycle.includes(from));
      const [top = cycle[0], ...otherWaysIn] = cycle.filter((block) => entries.has(block) || comesFromOutside(block));
      const rest = cycle.filter((block) => block !== top);
      const loop = otherWaysIn.length === 0 ? arrange(rest, true) : undefined;
      if (!loop && inLoop) return undefined;
      if (!inLoop && !(loop && comesFromOutside(top))) entries.add(top);
      parts.push({ block: top, loop }, ...(loop ? [] : (arrange(rest, false) ?? [])));
    }
    return parts;
  }

  return { parts: arrange(blocks, false) ?? [], entries };
}
