import type { Cpu } from "../cpu/cpu.ts";
import type { Symbols } from "./symbols.ts";

/** A look at what the ROM keeps, to show it. Nothing else in the host reads this, and nothing here writes it. */
export class RomMemory {
  constructor(
    readonly cpu: Cpu,
    readonly symbols: Symbols,
  ) {}

  addressOf(symbol: string): number {
    return this.symbols.addressOf(symbol);
  }

  /** Sixteen bits of the system map. */
  systemWord(address: number): number {
    return this.cpu.peek("system", address) | (this.cpu.peek("system", address + 1) << 8);
  }

  /** The value of one of the ROM's pointers. */
  pointer(symbol: string): number {
    return this.systemWord(this.addressOf(symbol));
  }

  /** This and the rest read the machine map. */
  byte(address: number): number {
    return this.cpu.peek("machine", address);
  }

  word(address: number): number {
    return this.byte(address) | (this.byte(address + 1) << 8);
  }

  wordHighFirst(address: number): number {
    return (this.byte(address) << 8) | this.byte(address + 1);
  }

  bytes(address: number, length: number): number[] {
    return Array.from({ length }, (_, index) => this.byte(address + index));
  }
}
