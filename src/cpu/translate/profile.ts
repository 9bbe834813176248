import type { Bus } from "../bus.ts";
import { LAYOUT, MAP_SIZE } from "../layout.ts";

/** By address, how often the interpreter went on there after a branch or a jump. Translated code counts nothing. */
export class Profile {
  /** In the last period, at the places where no unit could take over. */
  readonly recent = new Map<number, number>();
  /** The sum of all the periods so far. */
  readonly total = new Map<number, number>();
  private readonly arrivals: Uint32Array;
  private readonly owners: Uint8Array;

  constructor(bus: Bus) {
    this.arrivals = new Uint32Array(bus.memory.buffer, LAYOUT.arrivals, MAP_SIZE);
    this.owners = bus.view(LAYOUT.owners, MAP_SIZE);
  }

  /** Ends a period, and ignores what it counted below `first`. */
  collect(first: number): void {
    const { arrivals, owners, recent, total } = this;
    recent.clear();
    for (let address = first; address < MAP_SIZE; address++) {
      const count = arrivals[address];
      if (!count || owners[address]) continue;
      recent.set(address, count);
      total.set(address, (total.get(address) ?? 0) + count);
    }
    arrivals.fill(0);
  }

  /** For when the code there has changed. */
  forgetBelow(end: number): void {
    for (const address of this.total.keys()) if (address < end) this.total.delete(address);
    this.arrivals.fill(0, 0, end);
  }
}
