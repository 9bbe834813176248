import type { Board, Region } from "./board.ts";
import { Bus } from "./bus.ts";
import { Core, type CoreOptions } from "./core.ts";
import { CELL, EXIT, FLAG, MAP_SIZE, RETURN_VECTOR, STACK, VECTOR } from "./layout.ts";
import { Registers } from "./registers.ts";

/** Why `run` returned: its cycles are spent, a device called `endSlice`, or the opcode at `pc` jams the chip. */
export type Stop = "spent" | "ended" | "jammed";

export type MapName = "system" | "machine";

/** Plain data. It fits any CPU on the same board. */
export interface CpuSnapshot {
  registers: Record<"pc" | "a" | "x" | "y" | "s" | "p", number>;
  cycles: number;
  irq: boolean;
  pending: Pending;
  memory: Uint8Array[];
}

interface Pending {
  nmi: boolean;
  /**
   * The chip looks for an IRQ before `CLI`, `SEI` and `PLP` change I. So after I is cleared with the line held, one
   * more instruction is `owed`, and then the IRQ is `due` even if that instruction set I again.
   */
  irq: "none" | "owed" | "due";
  jammed: boolean;
  /** Where code runs. While `leaving`, one more instruction runs in the system map, and nothing interrupts it. */
  map: "system" | "leaving" | "machine";
}

const afterReset = (): Pending => ({ nmi: false, irq: "none", jammed: false, map: "system" });

const INTERRUPT_CYCLES = 7;
const BRK = { opcode: 0, length: 2 };

/** An NMOS 6502 that counts cycles by instruction. The core runs the code; this class serves what it traps. */
export class Cpu extends Registers {
  /** The system map, ROM included. */
  readonly system: Uint8Array;
  /** The machine map's own RAM, and its banks. */
  readonly machine: Uint8Array;
  readonly banks: Uint8Array;
  /** Cycles since power-on. The host may add to it, for time in which the CPU is held. */
  cycles = 0;

  private readonly bus: Bus;
  private readonly core: Core;
  private pending = afterReset();
  private sliceEnded = false;

  /** Starts with RAM and registers cleared; `reset` starts the ROM. */
  constructor(interpreter: WebAssembly.Module, board: Board = {}, options: CoreOptions = {}) {
    const bus = new Bus(board);
    super(bus.cells);
    this.bus = bus;
    this.system = bus.system;
    this.machine = bus.machine;
    this.banks = bus.banks;
    this.core = new Core(bus, interpreter, options);
    this.p = 0;
  }

  /** Runs whole instructions until at least `cycles` have passed. `run(1)` is one instruction, or one interrupt. */
  run(cycles: number): Stop {
    const deadline = this.cycles + cycles;
    this.sliceEnded = false;
    while (!this.pending.jammed && !this.sliceEnded && this.cycles < deadline) this.advance(deadline);
    return this.pending.jammed ? "jammed" : this.sliceEnded ? "ended" : "spent";
  }

  /** For devices: makes `run` return once the current instruction is over. */
  endSlice(): void {
    this.sliceEnded = true;
  }

  /** For devices: after the next instruction, all code and data come from the machine map, until an interrupt. */
  leaveSystemMap(): void {
    this.pending.map = "leaving";
  }

  /** Where the ROM begins in the system map. */
  get romStart(): number {
    return this.bus.romStart;
  }

  /** The map that `pc` points into. */
  get runsIn(): MapName {
    return this.pending.map === "machine" ? "machine" : "system";
  }

  /** The byte at `pc`. */
  get opcode(): number {
    return this.peek(this.runsIn, this.pc);
  }

  /** A byte as an instruction fetch finds it: no device is asked. */
  peek(map: MapName, address: number): number {
    return map === "machine" ? this.bus.peekMachineMap(address & 0xffff) : (this.system[address & 0xffff] ?? 0);
  }

  /** The IRQ line: it interrupts for as long as it is held and I is clear. */
  get irq(): boolean {
    return this.cell(CELL.irq) !== 0;
  }
  set irq(held: boolean) {
    this.cells[CELL.irq] = Number(held);
  }

  /** An edge on the NMI line: one interrupt, before the next instruction. */
  nmi(): void {
    this.pending.nmi = true;
  }

  /** The reset sequence: an interrupt that writes nothing. Memory and A, X and Y survive it. */
  reset(): void {
    this.pending = afterReset();
    this.s -= 3;
    this.enter(VECTOR.reset);
  }

  /** Switches banks in the machine map. A device may call it when written to. */
  map(region: Region): void {
    this.bus.map(region);
  }

  /** Writes to the system map as `STA` would, but in no time. */
  poke(address: number, value: number): void {
    this.bus.write(address & 0xffff, value & 0xff);
  }

  /** How many units of translated code are in use. */
  get translatedUnits(): number {
    return this.core.translator?.units.count ?? 0;
  }

  snapshot(): CpuSnapshot {
    const { pc, a, x, y, s, p, cycles, irq } = this;
    const memory = this.bus.changeable.map((part) => part.slice());
    return { registers: { pc, a, x, y, s, p }, cycles, irq, pending: { ...this.pending }, memory };
  }

  restore({ registers, cycles, irq, pending, memory }: CpuSnapshot): void {
    Object.assign(this, registers);
    this.cycles = cycles;
    this.irq = irq;
    this.pending = { ...pending };
    for (const [index, part] of memory.entries()) this.bus.changeable[index]?.set(part);
    this.core.translator?.checkCode();
  }

  private advance(deadline: number): void {
    const { pending } = this;
    const lateIrq = pending.irq;
    pending.irq = "none";
    if (pending.map === "leaving") {
      this.execute(this.cycles + 1);
      pending.map = "machine";
    } else if (pending.nmi) {
      pending.nmi = false;
      this.interrupt("nmi");
    } else if (lateIrq === "owed") {
      this.execute(this.cycles + 1);
      pending.irq = "due";
    } else if (this.irq && (lateIrq === "due" || !this.masked)) {
      this.interrupt("irq");
    } else {
      this.execute(deadline);
    }
  }

  /** The core leaves that to the host, as it changes maps. */
  private get isAtMachineBrk(): boolean {
    return this.runsIn === "machine" && this.opcode === BRK.opcode;
  }

  private get masked(): boolean {
    return (this.cell(CELL.modes) & FLAG.i) !== 0;
  }

  /** Runs the core until the deadline, or until something happens that calls for a fresh look at the lines. */
  private execute(deadline: number): void {
    let exit = this.runCore(deadline);
    while (exit === EXIT.read) {
      this.answerRead();
      const disturbed = this.sliceEnded || this.pending.nmi || (this.irq && !this.masked);
      exit = this.runCore(disturbed ? this.cycles + 1 : deadline);
    }
    if (exit === EXIT.write) this.bus.write(this.cell(CELL.trapAddress), this.cell(CELL.trapData) & 0xff);
    else if (exit === EXIT.unmaskedLate && !this.masked) this.pending.irq = "owed";
    else if (exit === EXIT.jam && this.cell(CELL.pc) >= MAP_SIZE) this.pc = this.cell(CELL.pc) - MAP_SIZE;
    else if (exit === EXIT.jam && this.isAtMachineBrk) this.interrupt("irq", this.pc + BRK.length, FLAG.b);
    else if (exit === EXIT.jam) this.pending.jammed = true;
  }

  private runCore(deadline: number): number {
    this.cycles += this.core.run(deadline - this.cycles, this.pending.map === "machine");
    return this.cell(CELL.exit);
  }

  private answerRead(): void {
    const lead = this.cell(CELL.trapCycles);
    this.cycles += lead;
    this.cells[CELL.trapData] = this.bus.read(this.cell(CELL.trapAddress));
    this.cycles -= lead;
    this.cells[CELL.answered] = 1;
  }

  private interrupt(line: "nmi" | "irq", returnTo = this.pc, flag = 0): void {
    for (const byte of [returnTo >> 8, returnTo, this.p | flag]) this.system[STACK + this.s--] = byte;
    this.enter((this.pending.map === "machine" ? RETURN_VECTOR : VECTOR)[line]);
    this.pending.map = "system";
  }

  private enter(vector: number): void {
    this.p |= FLAG.i;
    this.pc = (this.system[vector] ?? 0) | ((this.system[vector + 1] ?? 0) << 8);
    this.cycles += INTERRUPT_CYCLES;
  }
}
