/** The map that the ROM runs in, alike on every machine. The assembler's include file is generated from this. */
export const SYSTEM_MAP = {
  hostPort: 0x0400,
  keyboard: 0x0410,
  printer: 0x0420,
  pacer: 0x0430,
  drive: 0x0440,
  tracer: 0x0450,
  journal: 0x0460,
  /** The data cycle of `(zp),Y` goes to the machine map, unless the pointer lies in this part of the zero page. */
  nearPointers: 0x50,
  nearPointersEnd: 0x60,
} as const;
