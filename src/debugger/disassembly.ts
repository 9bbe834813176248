/** Instructions as the ROM's sources would spell them. */

import type { MapName } from "../cpu/cpu.ts";
import { hex } from "../cpu/hex.ts";
import { INSTRUCTIONS, type Mode } from "../cpu/instructions.ts";
import type { RomMemory } from "./rom-memory.ts";

/** `@` stands for the operand. */
const SPELLINGS: Readonly<Record<Mode, string>> = {
  imp: "",
  imm: "#@",
  rel: "@",
  zp: "@",
  zpx: "@,x",
  zpy: "@,y",
  abs: "@",
  abx: "@,x",
  aby: "@,y",
  ind: "(@)",
  izx: "(@,x)",
  izy: "(@),y",
};

/** In RAM, an address further than this beyond a label may have nothing to do with it. */
const LONGEST_OFFSET = 15;
/** A call to one of these is followed by a word for it to read. */
const EXITS = ["linkToLine", "linkToPosition", "jumpToLeft"];

export interface Disassembled {
  readonly address: number;
  readonly label: string | undefined;
  readonly bytes: readonly number[];
  readonly text: string;
}

const literal = (value: number, bytes: number): string => `$${hex(value, 2 * bytes)}`;

/** Such as `left+2`. Only the system map has names. */
export function nameOf({ symbols, cpu }: RomMemory, map: MapName, address: number): string | undefined {
  const label = map === "system" ? symbols.before(address) : undefined;
  if (!label) return undefined;
  const offset = address - label.address;
  if (label.address < cpu.romStart && offset > LONGEST_OFFSET) return undefined;
  return offset === 0 ? label.name : `${label.name}+${offset}`;
}

export function disassemble(memory: RomMemory, map: MapName, from: number, count: number): Disassembled[] {
  const rows: Disassembled[] = [];
  let address = from;

  function add(length: number, spell: (bytes: number[]) => string): void {
    const bytes = Array.from({ length }, (_, index) => memory.cpu.peek(map, address + index));
    const name = nameOf(memory, map, address);
    rows.push({ address, label: name?.includes("+") ? undefined : name, bytes, text: spell(bytes) });
    address = (address + length) & 0xffff;
  }

  function spellOperand(mode: Mode, [, low = 0, high]: number[]): string {
    if (mode === "imm") return literal(low, 1);
    const target = mode === "rel" ? (address + 2 + ((low << 24) >> 24)) & 0xffff : low | ((high ?? 0) << 8);
    return nameOf(memory, map, target) ?? literal(target, mode === "rel" || high !== undefined ? 2 : 1);
  }

  while (rows.length < count) {
    const instruction = INSTRUCTIONS[memory.cpu.peek(map, address)];
    if (EXITS.some((exit) => rows.at(-1)?.text === `jsr ${exit}`)) {
      add(2, ([low = 0, high = 0]) => `.word ${low | (high << 8)}`);
    } else if (instruction) {
      const { mnemonic, mode, length } = instruction;
      add(length, (bytes) => `${mnemonic} ${SPELLINGS[mode].split("@").join(spellOperand(mode, bytes))}`.trim());
    } else {
      add(1, ([byte = 0]) => `.byte ${literal(byte, 1)}`);
    }
  }
  return rows;
}
