/** The NMOS 6502's instruction set. Everything that decodes, times or names an instruction reads it from here. */

/** Each addressing mode's length in bytes, and the cycles of a read that crosses no page. */
const MODES = {
  imp: { length: 1, cycles: 2 },
  imm: { length: 2, cycles: 2 },
  rel: { length: 2, cycles: 2 },
  zp: { length: 2, cycles: 3 },
  zpx: { length: 2, cycles: 4 },
  zpy: { length: 2, cycles: 4 },
  abs: { length: 3, cycles: 4 },
  abx: { length: 3, cycles: 4 },
  aby: { length: 3, cycles: 4 },
  ind: { length: 3, cycles: 5 },
  izx: { length: 2, cycles: 6 },
  izy: { length: 2, cycles: 5 },
} as const;

/** The mnemonics, by what they do with their operand. */
const KINDS = {
  read: [
    "adc",
    "alr",
    "anc",
    "and",
    "arr",
    "bit",
    "cmp",
    "cpx",
    "cpy",
    "eor",
    "las",
    "lax",
    "lda",
    "ldx",
    "ldy",
    "nop",
    "ora",
    "sbc",
    "sbx",
  ],
  write: ["sax", "sta", "stx", "sty"],
  modify: ["asl", "dcp", "dec", "inc", "isc", "lsr", "rla", "rol", "ror", "rra", "slo", "sre"],
  internal: [
    "clc",
    "cld",
    "cli",
    "clv",
    "dex",
    "dey",
    "inx",
    "iny",
    "pha",
    "php",
    "pla",
    "plp",
    "sec",
    "sed",
    "sei",
    "tax",
    "tay",
    "tsx",
    "txa",
    "txs",
    "tya",
  ],
  branch: ["bcc", "bcs", "beq", "bmi", "bne", "bpl", "bvc", "bvs"],
  jump: ["brk", "jmp", "jsr", "rti", "rts"],
} as const;

export type Mode = keyof typeof MODES;
export type Kind = keyof typeof KINDS;
export type Mnemonic<K extends Kind = Kind> = (typeof KINDS)[K][number];

export type Instruction = {
  [K in Kind]: {
    kind: K;
    mnemonic: Mnemonic<K>;
    mode: Mode;
    length: number;
    /** Without the extra cycles of a taken branch or of a read across a page. */
    cycles: number;
  };
}[Kind];

/** Eight opcodes a row. A dash is one that jams the chip, or whose result differs from chip to chip. */
const OPCODES = `
  brk      ora.izx  -        slo.izx  nop.zp   ora.zp   asl.zp   slo.zp
  php      ora.imm  asl      anc.imm  nop.abs  ora.abs  asl.abs  slo.abs
  bpl.rel  ora.izy  -        slo.izy  nop.zpx  ora.zpx  asl.zpx  slo.zpx
  clc      ora.aby  nop      slo.aby  nop.abx  ora.abx  asl.abx  slo.abx
  jsr.abs  and.izx  -        rla.izx  bit.zp   and.zp   rol.zp   rla.zp
  plp      and.imm  rol      anc.imm  bit.abs  and.abs  rol.abs  rla.abs
  bmi.rel  and.izy  -        rla.izy  nop.zpx  and.zpx  rol.zpx  rla.zpx
  sec      and.aby  nop      rla.aby  nop.abx  and.abx  rol.abx  rla.abx
  rti      eor.izx  -        sre.izx  nop.zp   eor.zp   lsr.zp   sre.zp
  pha      eor.imm  lsr      alr.imm  jmp.abs  eor.abs  lsr.abs  sre.abs
  bvc.rel  eor.izy  -        sre.izy  nop.zpx  eor.zpx  lsr.zpx  sre.zpx
  cli      eor.aby  nop      sre.aby  nop.abx  eor.abx  lsr.abx  sre.abx
  rts      adc.izx  -        rra.izx  nop.zp   adc.zp   ror.zp   rra.zp
  pla      adc.imm  ror      arr.imm  jmp.ind  adc.abs  ror.abs  rra.abs
  bvs.rel  adc.izy  -        rra.izy  nop.zpx  adc.zpx  ror.zpx  rra.zpx
  sei      adc.aby  nop      rra.aby  nop.abx  adc.abx  ror.abx  rra.abx
  nop.imm  sta.izx  nop.imm  sax.izx  sty.zp   sta.zp   stx.zp   sax.zp
  dey      nop.imm  txa      -        sty.abs  sta.abs  stx.abs  sax.abs
  bcc.rel  sta.izy  -        -        sty.zpx  sta.zpx  stx.zpy  sax.zpy
  tya      sta.aby  txs      -        -        sta.abx  -        -
  ldy.imm  lda.izx  ldx.imm  lax.izx  ldy.zp   lda.zp   ldx.zp   lax.zp
  tay      lda.imm  tax      -        ldy.abs  lda.abs  ldx.abs  lax.abs
  bcs.rel  lda.izy  -        lax.izy  ldy.zpx  lda.zpx  ldx.zpy  lax.zpy
  clv      lda.aby  tsx      las.aby  ldy.abx  lda.abx  ldx.aby  lax.aby
  cpy.imm  cmp.izx  nop.imm  dcp.izx  cpy.zp   cmp.zp   dec.zp   dcp.zp
  iny      cmp.imm  dex      sbx.imm  cpy.abs  cmp.abs  dec.abs  dcp.abs
  bne.rel  cmp.izy  -        dcp.izy  nop.zpx  cmp.zpx  dec.zpx  dcp.zpx
  cld      cmp.aby  nop      dcp.aby  nop.abx  cmp.abx  dec.abx  dcp.abx
  cpx.imm  sbc.izx  nop.imm  isc.izx  cpx.zp   sbc.zp   inc.zp   isc.zp
  inx      sbc.imm  nop      sbc.imm  cpx.abs  sbc.abs  inc.abs  isc.abs
  beq.rel  sbc.izy  -        isc.izy  nop.zpx  sbc.zpx  inc.zpx  isc.zpx
  sed      sbc.aby  nop      isc.aby  nop.abx  sbc.abx  inc.abx  isc.abx`;

const STACK_CYCLES: Partial<Record<string, number>> = {
  pha: 3,
  php: 3,
  pla: 4,
  plp: 4,
  jsr: 6,
  rts: 6,
  rti: 6,
  brk: 7,
};

/** Whether the mode adds an index to a 16-bit address, which takes a cycle more when the sum carries. */
export function mayCrossPage(mode: Mode): boolean {
  return mode === "abx" || mode === "aby" || mode === "izy";
}

function cyclesOf(kind: Kind, mnemonic: string, mode: Mode): number {
  const read = MODES[mode].cycles;
  const write = mayCrossPage(mode) ? read + 1 : read; // a write cannot be taken back, so it always waits for the carry
  if (kind === "write") return write;
  if (kind === "modify" && mode !== "imp") return write + 2;
  if (mnemonic === "jmp" && mode === "abs") return 3;
  return STACK_CYCLES[mnemonic] ?? read;
}

function parse(entry: string): Instruction | undefined {
  const [mnemonic, mode = "imp"] = entry.split(".") as [string, Mode?];
  const kind = (Object.keys(KINDS) as Kind[]).find((kind) => KINDS[kind].some((name) => name === mnemonic));
  if (!kind) return undefined;
  return { kind, mnemonic, mode, length: MODES[mode].length, cycles: cyclesOf(kind, mnemonic, mode) } as Instruction;
}

/** Indexed by opcode. */
export const INSTRUCTIONS: readonly (Instruction | undefined)[] = OPCODES.trim().split(/\s+/).map(parse);
