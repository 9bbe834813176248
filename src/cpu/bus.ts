import { type Backing, type Board, type Region, SHARED_END } from "./board.ts";
import { GUARD, LAYOUT, MAP_SIZE, PAGE_SIZE, PAGES, WASM_PAGES } from "./layout.ts";

const JAM = 0x02;

/** A board's memory, laid out for the core, and the way to its devices. */
export class Bus {
  readonly memory = new WebAssembly.Memory({ initial: WASM_PAGES, maximum: WASM_PAGES });
  readonly system = this.view(LAYOUT.system, MAP_SIZE);
  readonly machine = this.view(LAYOUT.machine, MAP_SIZE);
  readonly banks: Uint8Array;
  readonly guards = this.view(LAYOUT.guards, MAP_SIZE);
  readonly farPointers = this.view(LAYOUT.farPointers, PAGE_SIZE);
  /** The parts of memory that can change, and so belong in a snapshot. */
  readonly changeable: readonly Uint8Array[];
  private readonly readPages = new Int32Array(this.memory.buffer, LAYOUT.readPages, PAGES);
  private readonly writePages = new Int32Array(this.memory.buffer, LAYOUT.writePages, PAGES);

  constructor(private readonly board: Board) {
    const { rom = [], io, machine } = board;
    const romStart = MAP_SIZE - rom.length;
    this.view(LAYOUT.overrun, PAGE_SIZE).fill(JAM);
    this.system.set(rom, romStart);
    this.guards.fill(GUARD.rom, romStart);
    if (io) this.guards.fill(GUARD.device, io.start, io.end);
    this.banks = this.view(LAYOUT.banks, machine?.banks?.length ?? 0);
    this.changeable = [this.system.subarray(0, romStart)];
    if (!machine) return;

    this.farPointers.fill(1).fill(0, machine.nearPointers.start, machine.nearPointers.end);
    this.banks.set(machine.banks ?? []);
    this.map({ start: 0, end: MAP_SIZE, read: "none", write: "none" });
    for (const region of machine.regions) this.map(region);
    const pageTables = [LAYOUT.readPages, LAYOUT.writePages].map((table) => this.view(table, 4 * PAGES));
    this.changeable = [...this.changeable, this.machine, this.banks, ...pageTables];
  }

  map({ start, end, read, write }: Region): void {
    if (start % PAGE_SIZE || end % PAGE_SIZE) throw new RangeError("A region must be whole pages.");
    if (end > SHARED_END && (read === "shared" || write === "shared")) {
      throw new RangeError(`The maps can share only their first ${SHARED_END} bytes.`);
    }
    for (let address = start; address < end; address += PAGE_SIZE) {
      this.readPages[address / PAGE_SIZE] = displacement(read, start, LAYOUT.blank - address);
      this.writePages[address / PAGE_SIZE] = displacement(write, start, LAYOUT.sink - address);
    }
  }

  /** Makes a read that the core trapped. Addresses from `MAP_SIZE` up are the machine map's. */
  read(address: number): number {
    return (address < MAP_SIZE ? this.board.io : this.board.machine?.io)?.read(address % MAP_SIZE) ?? 0;
  }

  /** Makes a write that the core trapped. */
  write(address: number, value: number): void {
    if (address >= MAP_SIZE) this.board.machine?.io?.write(address - MAP_SIZE, value);
    else if (this.guards[address] === GUARD.device) this.board.io?.write(address, value);
  }

  private view(start: number, length: number): Uint8Array {
    return new Uint8Array(this.memory.buffer, start, length);
  }
}

/** What to add to an address of a region to find its byte in memory. */
function displacement(backing: Backing, regionStart: number, nowhere: number): number {
  switch (backing) {
    case "ram":
      return LAYOUT.machine;
    case "shared":
      return LAYOUT.system;
    case "io":
      return -MAP_SIZE;
    case "none":
      return nowhere;
    default:
      return LAYOUT.banks + backing.bank - regionStart;
  }
}
