import { describe, expect, test } from "vitest";
import { FLAG } from "./layout.ts";
import { assemble, cpuWith, ORIGIN } from "./testing.ts";

/** The data sheet's cycles, sixteen opcodes a row. A star adds one across a page, b is a branch, a dash stops us. */
const TIMING = `
  7 6  - 8 3 3 5 5 3 2  2 2 4  4  6  6
  b 5* - 8 4 4 6 6 2 4* 2 7 4* 4* 7  7
  6 6  - 8 3 3 5 5 4 2  2 2 4  4  6  6
  b 5* - 8 4 4 6 6 2 4* 2 7 4* 4* 7  7
  6 6  - 8 3 3 5 5 3 2  2 2 3  4  6  6
  b 5* - 8 4 4 6 6 2 4* 2 7 4* 4* 7  7
  6 6  - 8 3 3 5 5 4 2  2 2 5  4  6  6
  b 5* - 8 4 4 6 6 2 4* 2 7 4* 4* 7  7
  2 6  2 6 3 3 3 3 2 2  2 - 4  4  4  4
  b 6  - - 4 4 4 4 2 5  2 - -  5  -  -
  2 6  2 6 3 3 3 3 2 2  2 - 4  4  4  4
  b 5* - 5* 4 4 4 4 2 4* 2 4* 4* 4* 4* 4*
  2 6  2 8 3 3 5 5 2 2  2 2 4  4  6  6
  b 5* - 8 4 4 6 6 2 4* 2 7 4* 4* 7  7
  2 6  2 8 3 3 5 5 2 2  2 2 4  4  6  6
  b 5* - 8 4 4 6 6 2 4* 2 7 4* 4* 7  7`
  .trim()
  .split(/\s+/);

const flags = (letters) => [...letters].reduce((p, letter) => p | FLAG[letter], FLAG.unused);

function run(source, before = {}, memory = {}) {
  const cpu = cpuWith(source);
  Object.assign(cpu, before);
  Object.assign(cpu.system, memory);
  expect(cpu.run(1000)).toBe("jammed");
  return cpu;
}

describe("cycles", () => {
  /** With the operand $2080, or a pointer to there, so that an index of $80 or more crosses the page. */
  function timeOf(opcode, index) {
    const cpu = cpuWith("nop");
    cpu.system.set([opcode, 0x80, 0x20], ORIGIN);
    cpu.system.set([0x80, 0x20], 0x80);
    cpu.x = cpu.y = index;
    return cpu.run(1) === "jammed" ? "-" : cpu.cycles;
  }

  test("every opcode takes the data sheet's time, within a page and across one", () => {
    const measured = TIMING.map((listed, opcode) => {
      if (listed === "b") return listed;
      const [within, across] = [timeOf(opcode, 0x7f), timeOf(opcode, 0x80)];
      return across === within ? `${within}` : `${within}${"*".repeat(across - within)}`;
    });
    expect(TIMING).toHaveLength(256);
    expect(measured).toEqual(TIMING);
  });

  test.each([
    ["bcs", "bcc", "c"],
    ["beq", "bne", "z"],
    ["bmi", "bpl", "n"],
    ["bvs", "bvc", "v"],
  ])("%s and %s take 2 cycles, 3 when taken, and 4 into another page", (ifSet, ifClear, flag) => {
    const outcome = (mnemonic, offset, p) => {
      const cpu = Object.assign(cpuWith(`${mnemonic}.rel ${offset}`), { p: flags(p) });
      cpu.run(1);
      return [cpu.pc, cpu.cycles];
    };
    const others = "nvzc".replace(flag, "");
    for (const [mnemonic, taken, untaken] of [
      [ifSet, flag, others],
      [ifClear, others, flag],
    ]) {
      expect(outcome(mnemonic, "10", untaken)).toEqual([0x1002, 2]);
      expect(outcome(mnemonic, "10", taken)).toEqual([0x1012, 3]);
      expect(outcome(mnemonic, "fe", taken)).toEqual([0x1000, 3]);
      expect(outcome(mnemonic, "fd", taken)).toEqual([0x0fff, 4]);
    }
  });
});

describe("operations", () => {
  // Each row: source, registers before, the byte at $40 before, registers after, flags after, the byte after.
  test.each([
    ["lda.zp 40", {}, 0x80, { a: 0x80 }, "n", 0x80],
    ["ldx.zp 40", { x: 1 }, 0, { x: 0 }, "z", 0],
    ["ldy.zp 40", {}, 5, { y: 5 }, "", 5],
    ["sta.zp 40; stx.zp 41", { a: 0x99 }, 0, {}, "", 0x99],
    ["stx.zp 40", { x: 0x98 }, 0, {}, "", 0x98],
    ["sty.zp 40", { y: 0x97 }, 0, {}, "", 0x97],
    ["and.zp 40", { a: 0xcc }, 0xaa, { a: 0x88 }, "n", 0xaa],
    ["ora.zp 40", { a: 0x0c }, 0x0a, { a: 0x0e }, "", 0x0a],
    ["eor.zp 40", { a: 0xcc }, 0xcc, { a: 0 }, "z", 0xcc],
    ["bit.zp 40", { a: 0x01 }, 0xc0, { a: 0x01 }, "nvz", 0xc0],
    ["bit.zp 40", { a: 0xff, p: flags("nvz") }, 0x01, {}, "", 0x01],
    ["cmp.zp 40", { a: 5 }, 5, { a: 5 }, "zc", 5],
    ["cpx.zp 40", { x: 4 }, 5, { x: 4 }, "n", 5],
    ["cpy.zp 40", { y: 0xff }, 1, { y: 0xff }, "nc", 1],
    ["inc.zp 40", {}, 0xff, {}, "z", 0],
    ["dec.zp 40", {}, 0, {}, "n", 0xff],
    ["asl.zp 40", { p: flags("c") }, 0x80, {}, "zc", 0],
    ["lsr.zp 40", { p: flags("c") }, 0x81, {}, "c", 0x40],
    ["rol.zp 40", { p: flags("c") }, 0x40, {}, "n", 0x81],
    ["ror.zp 40", { p: flags("c") }, 0x02, {}, "n", 0x81],
    ["asl; rol; ror; lsr", { a: 0xc1 }, 0, { a: 0x41 }, "", 0],
    ["inx; dey", { x: 0xff }, 0, { x: 0, y: 0xff }, "n", 0],
    ["dex; iny", { y: 0xff }, 0, { x: 0xff, y: 0 }, "z", 0],
    ["tax; tya", { a: 1, y: 0x80 }, 0, { x: 1, a: 0x80 }, "n", 0],
    ["tay; txa", { a: 1 }, 0, { y: 1, a: 0 }, "z", 0],
    ["txs", { x: 0 }, 0, { s: 0 }, "", 0],
    ["tsx", {}, 0, { x: 0xff }, "n", 0],
    ["sec; sed; sei", {}, 0, {}, "dic", 0],
    ["clc; cld; cli; clv", { p: 0xff }, 0, {}, "nz", 0],
    ["php; pla", { p: flags("nzc") }, 0, { a: 0xb3, s: 0xff }, "nc", 0],
    ["pha; plp", { a: 0xff }, 0, { s: 0xff }, "nvdizc", 0],
    ["lax.zp 40", {}, 0x90, { a: 0x90, x: 0x90 }, "n", 0x90],
    ["sax.zp 40", { a: 0xcc, x: 0xaa }, 0, {}, "", 0x88],
    ["slo.zp 40", { a: 0x01 }, 0xc0, { a: 0x81 }, "nc", 0x80],
    ["rla.zp 40", { a: 0x0f, p: flags("c") }, 0x41, { a: 0x03 }, "", 0x83],
    ["sre.zp 40", { a: 0x01 }, 0x03, { a: 0 }, "zc", 0x01],
    ["rra.zp 40", { a: 0x10 }, 0x05, { a: 0x13 }, "", 0x02],
    ["dcp.zp 40", { a: 4 }, 5, { a: 4 }, "zc", 4],
    ["isc.zp 40", { a: 9, p: flags("c") }, 4, { a: 4 }, "c", 5],
    ["las.aby 40", { s: 0xf0 }, 0x9f, { a: 0x90, x: 0x90, s: 0x90 }, "n", 0x9f],
    ["anc.imm f0", { a: 0x9f }, 0, { a: 0x90 }, "nc", 0],
    ["alr.imm 0f", { a: 0xf3 }, 0, { a: 0x01 }, "c", 0],
    ["arr.imm ff", { a: 0x80, p: flags("c") }, 0, { a: 0xc0 }, "nvc", 0],
    ["arr.imm ff", { a: 0x55, p: flags("d") }, 0, { a: 0x80 }, "vdc", 0],
    ["sbx.imm 01", { a: 0x0f, x: 0xf3 }, 0, { a: 0x0f, x: 2 }, "c", 0],
  ])("%s from %o", (source, before, byte, after, p, byteAfter) => {
    const cpu = run(source, before, { 64: byte });
    expect(cpu).toMatchObject({ ...after, p: flags(p) });
    expect(cpu.system[0x40]).toBe(byteAfter);
  });

  test("JSR pushes the address of its last byte, and RTS goes on after it", () => {
    const cpu = cpuWith("jsr.abs 2000");
    cpu.system.set(assemble("rts"), 0x2000);
    cpu.run(1);
    expect([cpu.pc, cpu.s, cpu.system[0x1ff], cpu.system[0x1fe]]).toEqual([0x2000, 0xfd, 0x10, 0x02]);
    cpu.run(1);
    expect(cpu).toMatchObject({ pc: 0x1003, s: 0xff });
  });
});

describe("addresses wrap", () => {
  test.each([
    ["zp,X within the zero page", "lda.zpx f0", { x: 0x20 }, { 16: 7 }],
    ["zp,Y within the zero page", "lax.zpy f0", { y: 0x20 }, { 16: 7 }],
    ["abs,X past $FFFF", "lda.abx fff0", { x: 0x20 }, { 16: 7 }],
    ["(zp,X) with its pointer at $FF", "lda.izx f0", { x: 0x0f }, { 255: 0x01, 0: 0x20, 8193: 7 }],
    ["(zp),Y with its pointer at $FF", "lda.izy ff", { y: 1 }, { 255: 0x00, 0: 0x20, 8193: 7 }],
    ["the stack within its page", "pla", { s: 0xff }, { 256: 7 }],
  ])("%s", (_, source, before, memory) => {
    expect(run(source, before, memory).a).toBe(7);
  });

  test("JMP ($xxFF) takes its high byte from the same page", () => {
    const cpu = cpuWith("jmp.ind 20ff");
    cpu.system.set([0x34, 0x56], 0x20ff);
    cpu.system[0x2000] = 0x12;
    cpu.run(1);
    expect(cpu.pc).toBe(0x1234);
  });

  test("the program counter runs on from $FFFF to 0", () => {
    const cpu = Object.assign(cpuWith("nop"), { pc: 0xffff });
    cpu.system.set(assemble("inx"), 0xffff);
    cpu.system.set(assemble("inx; jam"));
    cpu.run(100);
    expect(cpu).toMatchObject({ x: 2, pc: 1, cycles: 4 });
  });
});
