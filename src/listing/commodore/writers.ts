/** Every kind of Commodore file is made from the program as it would lie in memory. */
import type { Exported, Writer, Writers } from "../formats.ts";
import type { Binary, Keys } from "../listing.ts";
import { binaryOf } from "./binary.ts";
import { toPrg } from "./prg.ts";
import { toD64 } from "./write-d64.ts";
import { toText } from "./write-text.ts";

const fromMemory =
  (write: (binary: Binary, name: string, characters: Keys) => Exported): Writer =>
  (program, name) => {
    const { machine, expansion } = program;
    const binary = binaryOf(program, { machine: machine.name, expansion });
    const { bytes, notes } = write(binary, name, machine.characters);
    return { bytes, notes: [...binary.notes, ...notes] };
  };

export const commodoreWriters: Writers = {
  text: fromMemory((binary, name, characters) => {
    const { text, notes } = toText(binary, name, characters);
    return { bytes: new TextEncoder().encode(text), notes };
  }),
  prg: fromMemory((binary) => ({ bytes: toPrg(binary), notes: [] })),
  d64: fromMemory((binary, name) => ({ bytes: toD64(binary, name), notes: [] })),
};
