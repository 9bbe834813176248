/** whscullin/cpu6502, the core of apple1js and apple2js. */
import { INSTRUCTIONS } from "../../src/cpu/instructions.ts";
import { SYSTEM_MAP } from "../../src/machines/system-map.ts";
import { type Core, type Image, importPeer } from "./core.ts";

interface Pages {
  start(): number;
  end(): number;
  read(page: number, offset: number): number;
  write(page: number, offset: number, value: number): void;
}

interface Peer {
  opary: { fn(): void }[];
  addPageHandler(pages: Pages): void;
  setState(state: Record<"pc" | "a" | "x" | "y" | "s" | "sp" | "cycles", number>): void;
  stepCycles(cycles: number): void;
  getPC(): number;
  getCycles(): number;
}

function flat(memory: Uint8Array): Pages {
  return {
    start: () => 0,
    end: () => 0xff,
    read: (page, offset) => memory[(page << 8) | offset] as number,
    write(page, offset, value) {
      memory[(page << 8) | offset] = value;
    },
  };
}

/**
 * Gives the peer our second map at the least cost to it: one comparison an access. `memory` holds both maps, and a
 * far instruction notes from which cycle on its accesses go to the upper one.
 */
function twoMaps(cpu: Peer, memory: Uint8Array): Pages {
  const POINTER_CYCLES = 3;
  let far = false;
  let dataCycle = 0;
  for (const [opcode, operation] of cpu.opary.entries()) {
    if (INSTRUCTIONS[opcode]?.mode !== "izy") continue;
    const { fn } = operation;
    operation.fn = () => {
      const pointer = memory[cpu.getPC()] as number;
      far = pointer < SYSTEM_MAP.nearPointers || pointer >= SYSTEM_MAP.nearPointersEnd;
      dataCycle = cpu.getCycles() + POINTER_CYCLES;
      fn();
      far = false;
    };
  }
  const map = (): number => (far && cpu.getCycles() >= dataCycle ? 0x10000 : 0);
  return {
    ...flat(memory),
    read: (page, offset) => memory[map() | (page << 8) | offset] as number,
    write(page, offset, value) {
      if (far || page !== SYSTEM_MAP.hostPort >> 8) memory[map() | (page << 8) | offset] = value;
    },
  };
}

export async function cpu6502({ registers: { p, s, ...others }, system, machine }: Image): Promise<Core> {
  const { CPU6502 } = await importPeer<{ CPU6502: new () => Peer }>("cpu6502");
  const cpu = new CPU6502();
  const memory = new Uint8Array(0x20000);
  cpu.addPageHandler(machine ? twoMaps(cpu, memory) : flat(memory));
  return {
    restart() {
      memory.set(system);
      memory.set(machine ?? [], 0x10000);
      cpu.setState({ ...others, s: p, sp: s, cycles: 0 });
    },
    run: (cycles) => cpu.stepCycles(cycles),
    pc: () => cpu.getPC(),
    machine: memory.subarray(0x10000),
  };
}
