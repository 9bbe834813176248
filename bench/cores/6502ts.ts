/** The faster of 6502.ts's two cores, which batches an instruction's accesses. */
import { type Core, type Image, importPeer } from "./core.ts";

interface Peer {
  /** `p` is the program counter. */
  state: { p: number };
  executionState: number;
  cycle(): void;
  getLastInstructionPointer(): number;
}

type Maker = new (bus: object) => Peer;

const FETCHING = 1;

export async function sixtyFiveOhTwoTs({ registers, system }: Image): Promise<Core> {
  const bundle = await importPeer<{ default: Maker | { default: Maker } }>("6502.ts");
  const BatchedAccessCpu = "default" in bundle.default ? bundle.default.default : bundle.default;
  const memory = new Uint8Array(0x10000);
  const cpu = new BatchedAccessCpu({
    read: (address: number) => memory[address],
    readWord: (address: number) => (memory[address] as number) | ((memory[(address + 1) & 0xffff] as number) << 8),
    write(address: number, value: number) {
      memory[address] = value;
    },
  });
  return {
    restart() {
      memory.set(system);
      cpu.state.p = registers.pc;
      cpu.executionState = FETCHING;
    },
    run(cycles) {
      for (let cycle = 0; cycle < cycles; cycle++) cpu.cycle();
    },
    pc: () => cpu.getLastInstructionPointer(),
  };
}
