export const word = (value: number) => [value & 0xff, value >> 8];
const PRINT = 0x99;

/** A C64 program of one line, as it lies in memory. */
export const printing = (text: string) => [
  ...word(2049 + text.length + 7),
  10,
  0,
  PRINT,
  ...Buffer.from(`"${text}`),
  0,
  0,
  0,
];

/** A .t64 whose programs each print their own name. */
export function tapeOf(...names: string[]): Buffer {
  const [HEADER, SLOT] = [64, 32];
  const table = Buffer.alloc(HEADER + SLOT * names.length);
  table.write("C64S tape image file");
  table.set([...word(names.length), ...word(names.length)], 34);
  let offset = table.length;
  const programs = names.map((name, index) => {
    const program = printing(name);
    table.set([1, 0x82, ...word(2049), ...word(2049 + program.length), 0, 0, ...word(offset)], HEADER + SLOT * index);
    table.write(name.padEnd(16), HEADER + SLOT * index + 16);
    offset += program.length;
    return Buffer.from(program);
  });
  return Buffer.concat([table, ...programs]);
}
