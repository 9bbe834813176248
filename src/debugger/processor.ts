/** One level below BASIC: the 6502, its code and its two maps. */
import type { MapName } from "../cpu/cpu.ts";
import { type Disassembled, disassemble, nameOf } from "./disassembly.ts";
import type { RomMemory } from "./rom-memory.ts";

const INSTRUCTIONS_SHOWN = 16;
const BYTES_SHOWN = 128;

/** Places are as the user typed them: a label, or an address in hexadecimal. */
export interface ProcessorQuery {
  /** In the system map. Empty to follow the program counter, into either. */
  readonly code: string;
  readonly map: MapName;
  /** Empty for the program's text in the machine map, and for the zero page in the system map. */
  readonly memory: string;
}

export interface ProcessorView {
  readonly registers: Readonly<Record<"pc" | "a" | "x" | "y" | "s" | "p", number>>;
  readonly cycles: number;
  /** The routine that the program counter is in, or else the kind of code. */
  readonly whereabouts: string;
  /** Each is undefined if its place is not known. */
  readonly code: readonly Disassembled[] | undefined;
  readonly memory: { readonly address: number; readonly bytes: readonly number[] } | undefined;
}

function addressIn({ symbols }: RomMemory, place: string, otherwise: number): number | undefined {
  const text = place.trim();
  if (text === "") return otherwise;
  const digits = /^\$?([\da-f]{1,4})$/i.exec(text)?.[1];
  return symbols.find(text) ?? (digits === undefined ? undefined : Number.parseInt(digits, 16));
}

export function processorOf(memory: RomMemory, query: ProcessorQuery): ProcessorView {
  const { cpu } = memory;
  const { pc, a, x, y, s, p, cycles, runsIn } = cpu;
  const code = addressIn(memory, query.code, pc);
  const address = addressIn(memory, query.memory, query.map === "machine" ? memory.pointer("programStart") : 0);
  const bytesFrom = (start: number) => Array.from({ length: BYTES_SHOWN }, (_, at) => cpu.peek(query.map, start + at));
  const routine = pc >= cpu.romStart ? nameOf(memory, "system", pc) : undefined;
  return {
    registers: { pc, a, x, y, s, p },
    cycles,
    whereabouts: runsIn === "machine" ? "the program's machine code" : (routine ?? "translated BASIC"),
    code:
      code === undefined
        ? undefined
        : disassemble(memory, query.code.trim() === "" ? runsIn : "system", code, INSTRUCTIONS_SHOWN),
    memory: address === undefined ? undefined : { address, bytes: bytesFrom(address) },
  };
}
