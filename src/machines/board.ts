import type { Board as CpuBoard, Region } from "../cpu/board.ts";
import { Cpu, type CpuSnapshot } from "../cpu/cpu.ts";
import { hex } from "../cpu/hex.ts";
import { interpreter, starter } from "../cpu/interpreter.ts";
import { type Device, OPEN_BUS } from "../devices/device.ts";
import { Drive } from "../devices/drive/drive.ts";
import { HostPort } from "../devices/host-port.ts";
import { Journal } from "../devices/journal.ts";
import { Keyboard } from "../devices/keyboard.ts";
import { Pacer } from "../devices/pacer.ts";
import { Printer } from "../devices/printer.ts";
import { JOURNAL, PRINTER } from "../devices/registers.ts";
import { type LineListener, Tracer } from "../devices/tracer.ts";
import type { Chipset, Connections } from "./chipset.ts";
import { SYSTEM_MAP } from "./system-map.ts";

/** The devices share one page of the system map, in slots of sixteen registers. */
const DEVICE_PAGE = { start: SYSTEM_MAP.hostPort, end: SYSTEM_MAP.hostPort + 0x100 };
const SLOT_BITS = 4;
const REGISTER_MASK = (1 << SLOT_BITS) - 1;

const slotOf = (address: number): number => (address - DEVICE_PAGE.start) >> SLOT_BITS;

/** What sets one machine's board apart. */
export interface Fittings {
  readonly rom: Uint8Array;
  /** The machine map: the memory that a BASIC program can see. */
  readonly regions: readonly Region[];
  /** The first contents of the memory that regions can bank in, such as a font. */
  readonly banks?: Uint8Array;
  readonly chipset?: (connections: Connections) => Chipset;
  /** For a drive with a DOS of its own. */
  readonly drive?: () => Drive;
  /** For a tool that runs the ROM on an interpreter of its own, and hears of each write that is aimed at the ROM. */
  readonly probe?: { readonly interpreter: WebAssembly.Module; onRomWrite(address: number): void };
}

export interface BoardState {
  readonly cpu: CpuSnapshot;
  readonly jammed: boolean;
  readonly nextTick: number;
  readonly devices: readonly unknown[];
  readonly chipset: unknown;
}

/** A CPU, its two memory maps, the devices that every machine has, and the machine's own chips, wired together. */
export class Board {
  readonly cpu: Cpu;
  readonly hostPort: HostPort;
  readonly keyboard = new Keyboard();
  readonly printer = new Printer();
  readonly drive: Drive;
  readonly chipset: Chipset | undefined;
  readonly pacer = new Pacer(
    () => this.cpu.cycles,
    () => this.cpu.endSlice(),
  );
  readonly journal = new Journal(() => this.cpu.endSlice());
  private readonly tracer = new Tracer(() => this.cpu.endSlice());
  private readonly slots: Device[] = [];
  private jammed = false;
  private nextTick = 0;

  constructor(
    private readonly fittings: Fittings,
    seed: number,
  ) {
    this.drive = fittings.drive?.() ?? new Drive();
    this.hostPort = new HostPort(seed, {
      endSlice: () => this.cpu.endSlice(),
      releaseIrq: () => {
        this.cpu.irq = false;
      },
      leaveSystemMap: () => this.cpu.leaveSystemMap(),
    });
    for (const name of ["hostPort", "keyboard", "printer", "pacer", "drive", "tracer", "journal"] as const) {
      this.slots[slotOf(SYSTEM_MAP[name])] = this[name];
    }
    const core = fittings.probe ?? { interpreter, starter };
    this.cpu = new Cpu(core.interpreter, this.wire(fittings), { ...core, translate: true });
    this.chipset = fittings.chipset?.(this);
    this.reset();
  }

  get rom(): Uint8Array {
    return this.fittings.rom;
  }

  /** This board, if that is its ROM. Otherwise a new one like it, with the same disk. */
  withRom(rom: Uint8Array): Board {
    const own = this.rom;
    if (rom === own || (rom.length === own.length && rom.every((byte, at) => byte === own[at]))) return this;
    return this.refitted({ rom });
  }

  /** A new board like this one but for some changes, with the same disk. */
  refitted(changes: Partial<Fittings>): Board {
    const board = new Board({ ...this.fittings, ...changes }, 0);
    board.drive.disk = this.drive.disk;
    return board;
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
    const { pc, opcode } = this.cpu;
    return `The 6502 jammed on opcode $${hex(opcode, 2)} at $${hex(pc, 4)}.`;
  }

  get paced(): boolean {
    return this.pacer.switchedOn;
  }
  set paced(on: boolean) {
    if (on === this.paced) return;
    this.pacer.switchedOn = on;
    this.pacer.reset();
    this.raise(0);
  }

  /** Has the ROM report each line from its next loop, jump to new code or `INPUT` on; or, with no listener, cease to. */
  trace(listener: LineListener | undefined): void {
    this.tracer.listener = listener;
    if (this.tracer.hasNews) this.raise(0);
  }

  /** Lets at most `budget` cycles pass, with the CPU running or held. It stops sooner for the host port or a tick. */
  run(budget: number): void {
    const { cpu } = this;
    if (this.hostPort.idle) this.pacer.reset(); // a wait for a key is no time to make up
    const until = Math.min(cpu.cycles + budget, this.nextTick);
    const heldUntil = this.held ? until : this.pacer.restsUntil;
    if (heldUntil === undefined) {
      this.hostPort.wake();
      this.jammed = cpu.run(until - cpu.cycles) === "jammed";
    } else {
      cpu.cycles = Math.max(cpu.cycles, Math.ceil(Math.min(heldUntil, until)));
    }
    if (cpu.cycles >= this.nextTick) this.tick();
  }

  /** Raises `ATTENTION` bits, and the NMI that makes the ROM look at them. */
  raise(attention: number): void {
    this.wakeFor(attention);
    this.cpu.nmi();
  }

  reset(seed?: number): void {
    this.hostPort.reset(seed);
    this.pacer.reset();
    this.chipset?.reset();
    this.jammed = false;
    this.cpu.irq = false;
    this.cpu.reset();
    this.nextTick = this.cycles + (this.chipset?.timer?.period() ?? Number.MAX_SAFE_INTEGER);
  }

  snapshot(): BoardState {
    const { jammed, nextTick } = this;
    const devices = this.slots.map((device) => device.snapshot());
    return { cpu: this.cpu.snapshot(), jammed, nextTick, devices, chipset: this.chipset?.snapshot() };
  }

  restore({ cpu, jammed, nextTick, devices, chipset }: BoardState): void {
    this.cpu.restore(cpu);
    this.jammed = jammed;
    this.nextTick = nextTick;
    for (const [slot, device] of this.slots.entries()) device?.restore(devices[slot]);
    this.chipset?.restore(chipset);
    this.trace(this.tracer.listener);
  }

  private wire({ rom, regions, banks, chipset, probe }: Fittings): CpuBoard {
    const { slots } = this;
    return {
      rom,
      onRomWrite: probe?.onRomWrite,
      io: {
        ...DEVICE_PAGE,
        posted: [SYSTEM_MAP.printer + PRINTER.data, SYSTEM_MAP.journal + JOURNAL.key],
        read: (address) => slots[slotOf(address)]?.read(address & REGISTER_MASK) ?? OPEN_BUS,
        write: (address, value) => slots[slotOf(address)]?.write(address & REGISTER_MASK, value),
      },
      machine: {
        nearPointers: { start: SYSTEM_MAP.nearPointers, end: SYSTEM_MAP.nearPointersEnd },
        regions,
        banks,
        io: chipset && {
          read: (address) => this.chipset?.read(address) ?? OPEN_BUS,
          write: (address, value) => this.chipset?.write(address, value),
        },
      },
    };
  }

  private tick(): void {
    const timer = this.chipset?.timer;
    if (!timer) return;
    if (timer.tick()) {
      this.cpu.irq = true;
      this.wakeFor(0);
    }
    this.nextTick += timer.period();
  }

  private wakeFor(attention: number): void {
    this.hostPort.interrupt(attention);
    this.pacer.wake();
  }
}
