/** The names in each ROM, as the assembler wrote them beside its image. */
import { SYSTEM_MAP } from "../machines/system-map.ts";

const FILES = import.meta.glob<string>("../../roms/images/*.sym", { query: "?raw", import: "default", eager: true });

const { nearPointers, nearPointersEnd, ...DEVICES } = SYSTEM_MAP;

export interface Label {
  readonly name: string;
  readonly address: number;
}

export class Symbols {
  /** By address. */
  readonly #labels: readonly Label[];
  readonly #addresses: ReadonlyMap<string, number>;

  constructor(machine: string) {
    const text = FILES[`../../roms/images/${machine}.sym`];
    if (!text) throw new RangeError(`There are no symbols for "${machine}".`);
    const rows = text.matchAll(/^(\w+) (\w+)$/gm);
    const own = Array.from(rows, ([, hex = "", name = ""]) => ({ name, address: Number.parseInt(hex, 16) }));
    const devices = Object.entries(DEVICES).map(([name, address]) => ({ name, address }));
    this.#labels = [...devices, ...own].sort((one, other) => one.address - other.address);
    this.#addresses = new Map(this.#labels.map(({ name, address }) => [name, address]));
  }

  find(name: string): number | undefined {
    return this.#addresses.get(name);
  }

  addressOf(name: string): number {
    const address = this.find(name);
    if (address === undefined) throw new RangeError(`The ROM has no symbol "${name}".`);
    return address;
  }

  /** The last label at or below an address of the system map. */
  before(address: number): Label | undefined {
    return this.#labels.findLast((label) => label.address <= address);
  }
}
