import type { Region, Board as Wiring } from "../cpu/board.ts";
import { Cpu, type CpuSnapshot } from "../cpu/cpu.ts";
import { interpreter } from "../cpu/interpreter.ts";
import { type Device, OPEN_BUS } from "../devices/device.ts";
import { HostPort } from "../devices/host-port.ts";
import { Keyboard } from "../devices/keyboard.ts";
import { Printer } from "../devices/printer.ts";
import { PRINTER } from "../devices/registers.ts";
import { SYSTEM_MAP } from "./system-map.ts";

/** The devices share one page of the system map, in slots of sixteen registers. */
const DEVICE_PAGE = { start: SYSTEM_MAP.hostPort, end: SYSTEM_MAP.hostPort + 0x100 };
const SLOT_BITS = 4;
const REGISTER_MASK = (1 << SLOT_BITS) - 1;

const slotOf = (address: number): number => (address - DEVICE_PAGE.start) >> SLOT_BITS;
const hex = (value: number, digits: number): string => `$${value.toString(16).toUpperCase().padStart(digits, "0")}`;

/** What sets one machine's board apart. */
export interface Fittings {
  readonly rom: Uint8Array;
  /** The machine map: the memory that a BASIC program can see. */
  readonly regions: readonly Region[];
}

export interface BoardState {
  readonly cpu: CpuSnapshot;
  readonly jammed: boolean;
  readonly devices: readonly unknown[];
}

/** A CPU, its two memory maps, and the devices that every machine has, wired together. */
export class Board {
  readonly cpu: Cpu;
  readonly hostPort: HostPort;
  readonly keyboard = new Keyboard();
  readonly printer = new Printer();
  private readonly slots: Device[] = [];
  private jammed = false;

  constructor({ rom, regions }: Fittings, seed: number) {
    const { slots } = this;
    this.hostPort = new HostPort(seed, () => this.cpu.endSlice());
    slots[slotOf(SYSTEM_MAP.hostPort)] = this.hostPort;
    slots[slotOf(SYSTEM_MAP.keyboard)] = this.keyboard;
    slots[slotOf(SYSTEM_MAP.printer)] = this.printer;
    const wiring: Wiring = {
      rom,
      io: {
        ...DEVICE_PAGE,
        posted: [SYSTEM_MAP.printer + PRINTER.data],
        read: (address) => slots[slotOf(address)]?.read(address & REGISTER_MASK) ?? OPEN_BUS,
        write: (address, value) => slots[slotOf(address)]?.write(address & REGISTER_MASK, value),
      },
      machine: { nearPointers: { start: SYSTEM_MAP.nearPointers, end: SYSTEM_MAP.nearPointersEnd }, regions },
    };
    this.cpu = new Cpu(interpreter, wiring, { translate: true });
    this.cpu.reset();
  }

  get cycles(): number {
    return this.cpu.cycles;
  }

  /** Whether the CPU is held for want of a key. */
  get held(): boolean {
    return this.hostPort.idle && this.keyboard.pending === 0;
  }

  /** Why the CPU has stopped, if it has. */
  get jam(): string | undefined {
    if (!this.jammed) return undefined;
    const { pc, system } = this.cpu;
    return `The 6502 jammed on opcode ${hex(system[pc] ?? 0, 2)} at ${hex(pc, 4)}.`;
  }

  /** Runs for `budget` cycles, or until the host port stops the CPU. */
  run(budget: number): void {
    if (this.held) return;
    this.hostPort.wake();
    this.jammed = this.cpu.run(budget) === "jammed";
  }

  /** Raises `ATTENTION` bits, and the NMI that makes the ROM look at them. */
  raise(attention: number): void {
    this.hostPort.interrupt(attention);
    this.cpu.nmi();
  }

  reset(seed?: number): void {
    this.hostPort.reset(seed);
    this.jammed = false;
    this.cpu.reset();
  }

  snapshot(): BoardState {
    return { cpu: this.cpu.snapshot(), jammed: this.jammed, devices: this.slots.map((device) => device.snapshot()) };
  }

  restore({ cpu, jammed, devices }: BoardState): void {
    this.cpu.restore(cpu);
    this.jammed = jammed;
    for (const [slot, device] of this.slots.entries()) device?.restore(devices[slot]);
  }
}
