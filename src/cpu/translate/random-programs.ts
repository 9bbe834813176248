/** Random 6502 programs for tests. They loop, call, rewrite themselves, and meet every kind of memory. */
import fc from "fast-check";
import { INSTRUCTIONS, type Instruction } from "../instructions.ts";

/** Half of a program lies in RAM and half in ROM. Each half straddles a page. */
export const PLACES = { ram: 0x0fc0, rom: 0xfdc0, romStart: 0xfd00, io: 0x0400, data: 0x2000 } as const;

export interface Line {
  opcode: number;
  /** Picks the kind of operand, and `pick` which one of that kind. */
  aim: number;
  pick: number;
}

function opcodesWhere(test: (instruction: Instruction) => boolean): fc.Arbitrary<number> {
  return fc.constantFrom(...INSTRUCTIONS.flatMap((entry, opcode) => (entry && test(entry) ? opcode : [])));
}

const opcode = fc.oneof(
  { weight: 12, arbitrary: opcodesWhere(({ mnemonic }) => mnemonic !== "nop") },
  { weight: 4, arbitrary: opcodesWhere(({ kind }) => kind === "branch") },
  { weight: 3, arbitrary: opcodesWhere(({ kind }) => kind === "internal") },
  { weight: 2, arbitrary: opcodesWhere(({ mnemonic }) => ["jsr", "rts", "jmp"].includes(mnemonic)) },
  { weight: 1, arbitrary: opcodesWhere(({ mnemonic }) => ["cld", "nop"].includes(mnemonic)) },
);

export const lines: fc.Arbitrary<Line[]> = fc.array(
  fc.noBias(fc.record({ opcode, aim: fc.nat(15), pick: fc.nat(0xffff) })),
  { minLength: 1, maxLength: 60, size: "max" },
);

/** Mostly data, but also code in RAM, ROM, a device, and the two ends of the map. */
export function addressFor(aim: number, pick: number): number {
  const bases = [PLACES.ram, PLACES.rom, PLACES.io - 0x40, 0xff80, 0x0100];
  return (bases[aim] ?? PLACES.data + 0xc0) + (pick & 0x7f);
}

/** The bytes of both halves. Each ends by jumping to the other. */
export function link(inRam: Line[], inRom: Line[]): { ram: number[]; rom: number[] } {
  const startsOf = (half: Line[], origin: number): number[] => {
    let address = origin;
    return half.map(({ opcode }) => {
      const start = address;
      address += INSTRUCTIONS[opcode]?.length ?? 1;
      return start;
    });
  };
  const starts = { ram: startsOf(inRam, PLACES.ram), rom: startsOf(inRom, PLACES.rom) };
  const anywhere = [...starts.ram, ...starts.rom];

  const encode = (half: Line[], own: number[], other: number): number[] => [
    ...half.flatMap(({ opcode, aim, pick }, index) => {
      const { kind, mode, length } = INSTRUCTIONS[opcode] as Instruction;
      let operand = length === 3 ? addressFor(aim, pick) : pick;
      if (kind === "branch") operand = (own[index + (pick % 13) - 5] ?? 0) - (own[index] ?? 0) - length;
      if (kind === "jump" && mode === "abs") operand = anywhere[pick % anywhere.length] ?? 0;
      return [opcode, operand & 0xff, operand >> 8].slice(0, length);
    }),
    ...[0x4c, other & 0xff, other >> 8],
  ];
  return { ram: encode(inRam, starts.ram, PLACES.rom), rom: encode(inRom, starts.rom, PLACES.ram) };
}
