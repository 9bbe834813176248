import { type Backing, type Board, type Region, SHARED_END } from "./board.ts";
import { CELL, CELL_COUNT, GUARD, LAYOUT, MAP_SIZE, PAGE_SIZE, PAGES, POST_SIZE, UNITS, WASM_PAGES } from "./layout.ts";

const JAM = 0x02;

/** A board's memory, laid out for the core, and the way to its devices. */
export class Bus {
  readonly memory = new WebAssembly.Memory({ initial: WASM_PAGES, maximum: WASM_PAGES });
  readonly table = new WebAssembly.Table({ element: "anyfunc", initial: UNITS });
  readonly cells = new Int32Array(this.memory.buffer, LAYOUT.cells, CELL_COUNT);
  readonly system = this.view(LAYOUT.system, MAP_SIZE);
  readonly machine = this.view(LAYOUT.machine, MAP_SIZE);
  readonly banks: Uint8Array;
  readonly guards = this.view(LAYOUT.guards, MAP_SIZE);
  readonly farPointers = this.view(LAYOUT.farPointers, PAGE_SIZE);
  readonly romStart: number;
  /** Told when a write changes a byte that is guarded as translated. */
  onCodeChange: (() => void) | undefined;
  /** The parts of memory that can change, and so belong in a snapshot. */
  readonly changeable: readonly Uint8Array[];
  private readonly post = new Int32Array(this.memory.buffer, LAYOUT.post, POST_SIZE / 4);
  private readonly readPages = new Int32Array(this.memory.buffer, LAYOUT.readPages, PAGES);
  private readonly writePages = new Int32Array(this.memory.buffer, LAYOUT.writePages, PAGES);

  constructor(readonly board: Board) {
    const { rom = [], io, machine } = board;
    this.romStart = MAP_SIZE - rom.length;
    this.view(LAYOUT.overrun, PAGE_SIZE).fill(JAM);
    this.system.set(rom, this.romStart);
    this.guards.fill(GUARD.rom, this.romStart);
    if (io) this.guards.fill(GUARD.device, io.start, io.end);
    for (const address of io?.posted ?? []) this.guards[address] = GUARD.device | GUARD.posted;
    this.banks = this.view(LAYOUT.banks, machine?.banks?.length ?? 0);
    this.changeable = [this.system.subarray(0, this.romStart)];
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
    if (
      [read, write].some(
        (side) => typeof side === "object" && "shared" in side && side.shared + end - start > SHARED_END,
      )
    ) {
      throw new RangeError(`The system map can share only its first ${SHARED_END} bytes.`);
    }
    if (!this.board.machine?.io && (read === "io" || write === "io"))
      throw new Error("The machine map has no devices.");
    for (let address = start; address < end; address += PAGE_SIZE) {
      this.readPages[address / PAGE_SIZE] = displacement(read, start, LAYOUT.blank - address);
      this.writePages[address / PAGE_SIZE] = displacement(write, start, LAYOUT.sink - address);
    }
  }

  /** Whether an address of the system map, or one of the `more` after it, has a `GUARD` bit. */
  isGuarded(first: number, guard: number, more = 0): boolean {
    for (let address = first; address <= first + more; address++) if ((this.guards[address] ?? 0) & guard) return true;
    return false;
  }

  /** A byte of the machine map, as an instruction fetch finds it. */
  peekMachineMap(address: number): number {
    const place = address + (this.readPages[address >> 8] ?? 0);
    return this.view(Math.max(place, 0), 1)[0] ?? 0;
  }

  /** Makes the writes that the core posted. */
  deliver(): void {
    const count = (this.cells[CELL.posted] as number) / 4;
    for (let index = 0; index < count; index++) {
      const word = this.post[index] as number;
      this.board.io?.write(word >> 8, word & 0xff);
    }
  }

  /** Makes a read that the core trapped. Addresses from `MAP_SIZE` up are the machine map's. */
  read(address: number): number {
    return (address < MAP_SIZE ? this.board.io : this.board.machine?.io)?.read(address % MAP_SIZE) ?? 0;
  }

  /** Makes a write that the core trapped. */
  write(address: number, value: number): void {
    if (address >= MAP_SIZE) this.board.machine?.io?.write(address - MAP_SIZE, value);
    else if (this.isGuarded(address, GUARD.device)) this.board.io?.write(address, value);
    else if (address >= this.romStart) this.board.onRomWrite?.(address);
    else if (this.system[address] !== value) {
      this.system[address] = value;
      this.onCodeChange?.();
    }
  }

  view(start: number, length: number): Uint8Array {
    return new Uint8Array(this.memory.buffer, start, length);
  }
}

/** What to add to an address of a region to find its byte in memory. */
function displacement(backing: Backing, regionStart: number, nowhere: number): number {
  switch (backing) {
    case "ram":
      return LAYOUT.machine;
    case "io":
      return -MAP_SIZE;
    case "none":
      return nowhere;
    default:
      return ("bank" in backing ? LAYOUT.banks + backing.bank : LAYOUT.system + backing.shared) - regionStart;
  }
}
