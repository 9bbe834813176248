import type { Bus } from "../bus.ts";
import { GUARD, LAYOUT, MAP_SIZE, UNITS } from "../layout.ts";
import { instantiate } from "../wasm/module.ts";
import type { Block } from "./blocks.ts";
import { emitUnit } from "./emit-unit.ts";
import { structure } from "./structure.ts";

interface Unit {
  madeAt: number;
  starts: Set<number>;
  entries: number[];
  /** The bytes of RAM that it was made from. */
  sources: { start: number; bytes: Uint8Array }[];
}

/** The translated code that is in use, and the tables by which the core finds it. */
export class Units {
  private readonly units = new Map<number, Unit>();

  constructor(private readonly bus: Bus) {}

  get count(): number {
    return this.units.size;
  }

  /** Whether some unit has a block that starts here, be it an entry or not. */
  holds(address: number): boolean {
    return [...this.units.values()].some(({ starts }) => starts.has(address));
  }

  add(blocks: readonly Block[], wantedEntries: readonly Block[], now: number): void {
    const { bus, units } = this;
    if (units.size === UNITS - 1) units.clear(); // what is still hot will come back
    let number = 1;
    while (units.has(number)) number++;

    const shape = structure(blocks, wantedEntries);
    bus.table.set(number, instantiate(new WebAssembly.Module(emitUnit(bus, number, shape)), bus));
    const entries = Array.from(shape.entries, ({ start }) => start);
    const table = bus.view(LAYOUT.entries + number * MAP_SIZE, MAP_SIZE).fill(0);
    for (const [index, start] of entries.entries()) table[start] = index + 1;

    const sources = blocks
      .filter(({ start }) => start < bus.romStart)
      .map(({ start, end }) => ({ start, bytes: bus.system.slice(start, Math.min(end, bus.romStart)) }));
    units.set(number, { madeAt: now, starts: new Set(blocks.map(({ start }) => start)), entries, sources });
    this.publish();
  }

  /** Drops each unit whose code in RAM has changed, and gives the times at which those were made. */
  dropStale(): number[] {
    const { system } = this.bus;
    const stale = [...this.units].filter(([, { sources }]) =>
      sources.some(({ start, bytes }) => bytes.some((byte, index) => system[start + index] !== byte)),
    );
    for (const [number] of stale) this.units.delete(number);
    if (stale.length > 0) this.publish();
    return stale.map(([, { madeAt }]) => madeAt);
  }

  /** Tells the core where the units can be entered, and which bytes they rest on. The oldest has first claim. */
  private publish(): void {
    const { guards, romStart } = this.bus;
    const owners = this.bus.view(LAYOUT.owners, MAP_SIZE).fill(0);
    for (let address = 0; address < romStart; address++) if (guards[address] === GUARD.translated) guards[address] = 0;
    for (const [number, { entries, sources }] of this.units) {
      for (const start of entries) owners[start] ||= number;
      for (const { start, bytes } of sources) guards.fill(GUARD.translated, start, start + bytes.length);
    }
  }
}
