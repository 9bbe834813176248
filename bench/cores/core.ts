/** What the benchmark asks of a 6502, ours or a peer's. */
import type { CpuSnapshot } from "../../src/cpu/cpu.ts";

/** A machine ready to run. */
export interface Image {
  registers: CpuSnapshot["registers"];
  system: Uint8Array;
  /** With this the board is the teletype's, but its devices read as 0 and ignore writes. Without it, flat RAM. */
  machine?: Uint8Array;
}

export interface Core {
  /** Goes back to the image. */
  restart(): void;
  run(cycles: number): void;
  pc(): number;
  /** The machine map's RAM, from a core that can have one. */
  machine?: Uint8Array;
}

/** Loads a file that the benchmark has bundled beside itself. */
export async function importPeer<Exports>(name: string): Promise<Exports> {
  const beside = import.meta.url;
  return import(/* @vite-ignore */ new URL(`${name}.mjs`, beside).href);
}
