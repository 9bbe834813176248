/** jsbeeb's 6502 on the flat memory of its own test model, which loads no ROM. */
import { type Core, type Image, importPeer } from "./core.ts";

interface Peer {
  pc: number;
  initialise(): Promise<void>;
  writemem(address: number, value: number): void;
  execute(cycles: number): void;
}

export async function jsbeeb({ registers, system }: Image): Promise<Core> {
  const { fake6502 } = await importPeer<{ fake6502(): Peer }>("jsbeeb");
  const cpu = fake6502();
  await cpu.initialise();
  return {
    restart() {
      for (const [address, value] of system.entries()) cpu.writemem(address, value);
      cpu.pc = registers.pc;
    },
    run: (cycles) => cpu.execute(cycles),
    pc: () => cpu.pc,
  };
}
