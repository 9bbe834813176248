/** For tests of the ROM's routines one at a time: calls them by name in the committed image. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Cpu } from "../cpu/cpu.ts";
import { interpreter } from "../cpu/interpreter.ts";
import { SYSTEM_MAP } from "../machines/system-map.ts";
import { IMAGES_FOLDER, machineNames } from "../tools/rom-sources.ts";

const JSR = 0x20;
/** Stops the chip, which is how the harness gets control back. */
const JAM = 0x02;
/** RAM that no routine uses. */
const CALL_SITE = 0x0200;
const RETURN_SITE = CALL_SITE + 3;
const STACK_TOP = 0xff;
const MAX_CYCLES = 1_000_000;

export interface Outcome {
  a: number;
  x: number;
  y: number;
  carry: boolean;
  /** With the call and the return. */
  cycles: number;
  /** The `raise` routine that was reached, if the call did not return. */
  raised?: string;
}

function readSymbols(machine: string): Map<string, number> {
  const lines = readFileSync(join(IMAGES_FOLDER, `${machine}.sym`), "utf8").matchAll(/^(\w+) (\w+)$/gm);
  return new Map(Array.from(lines, ([, hex = "", name = ""]) => [name, Number.parseInt(hex, 16)]));
}

/** The machines whose images link a routine. Its tests run on each, since each lays out code and tables differently. */
export function machinesWith(routine: string): string[] {
  const machines = machineNames().filter((machine) => readSymbols(machine).has(routine));
  if (machines.length === 0) throw new Error(`No ROM has the symbol "${routine}".`);
  return machines;
}

/** A ROM on a board with no devices: their registers are plain memory, which a test may set. */
export class Routines {
  readonly cpu: Cpu;
  private readonly symbols: Map<string, number>;
  private readonly raises = new Map<number, string>();

  constructor(machine = "teletype") {
    this.symbols = readSymbols(machine);
    const rom = new Uint8Array(readFileSync(join(IMAGES_FOLDER, `${machine}.rom`)));
    for (const [name, address] of this.symbols) {
      if (!name.startsWith("raise")) continue;
      this.raises.set(address, name);
      rom[address - (0x10000 - rom.length)] = JAM;
    }
    this.cpu = new Cpu(interpreter, {
      rom,
      machine: {
        nearPointers: { start: SYSTEM_MAP.nearPointers, end: SYSTEM_MAP.nearPointersEnd },
        regions: [{ start: 0, end: 0x10000, read: "ram", write: "ram" }],
      },
    });
  }

  address(name: string): number {
    const address = this.symbols.get(name);
    if (address === undefined) throw new Error(`The ROM has no symbol "${name}".`);
    return address;
  }

  read(name: string, length: number): number[] {
    const start = this.address(name);
    return Array.from(this.cpu.system.subarray(start, start + length));
  }

  write(name: string, bytes: ArrayLike<number>): void {
    this.cpu.system.set(bytes, this.address(name));
  }

  /** Runs a routine until it returns or raises an error. */
  call(name: string, { a = 0, x = 0, y = 0 } = {}): Outcome {
    const { cpu } = this;
    const address = this.address(name);
    cpu.system.set([JSR, address & 0xff, address >> 8, JAM], CALL_SITE);
    const flags = cpu.p;
    cpu.reset();
    Object.assign(cpu, { a, x, y, p: flags, s: STACK_TOP, pc: CALL_SITE });
    const start = cpu.cycles;
    if (cpu.run(MAX_CYCLES) !== "jammed") throw new Error(`${name} still runs after ${MAX_CYCLES} cycles.`);

    const raised = this.raises.get(cpu.pc);
    const returned = cpu.pc === RETURN_SITE && cpu.s === STACK_TOP;
    if (!raised && !returned) throw new Error(`${name} went astray, to $${cpu.pc.toString(16)}.`);
    return { a: cpu.a, x: cpu.x, y: cpu.y, carry: (cpu.p & 1) === 1, cycles: cpu.cycles - start, raised };
  }
}
