import { describe, expect, test } from "vitest";
import { Cpu } from "./cpu.ts";
import { interpreter } from "./interpreter.ts";
import { FLAG, VECTOR } from "./layout.ts";
import { assemble, cpuWith, ORIGIN } from "./testing.ts";

const [IRQ_HANDLER, NMI_HANDLER] = [0x2000, 0x3000];

function withHandlers(source, handler = "jam", board = {}) {
  const cpu = cpuWith(source, board);
  cpu.system.set([0x00, 0x30, 0x00, 0x10, 0x00, 0x20], VECTOR.nmi);
  cpu.system.set(assemble(handler), IRQ_HANDLER);
  cpu.system.set(assemble(handler), NMI_HANDLER);
  return cpu;
}

const frame = ({ system }) => ({ address: system[0x1ff] * 256 + system[0x1fe], p: system[0x1fd] });

describe("run", () => {
  test("finishes the instruction that spends the budget, and starts no other", () => {
    const cpu = cpuWith("inc.abs 2000; inc.abs 2000; inc.abs 2000");
    expect([cpu.run(0), cpu.cycles]).toEqual(["spent", 0]);
    expect([cpu.run(6), cpu.cycles]).toEqual(["spent", 6]);
    expect([cpu.run(7), cpu.cycles]).toEqual(["spent", 18]);
  });

  test("counts past 32 bits", () => {
    const cpu = Object.assign(cpuWith("jmp.abs 1000"), { cycles: 2 ** 40 });
    cpu.run(3_000_000);
    expect(cpu.cycles).toBe(2 ** 40 + 3_000_000);
  });

  test("a jam holds the CPU at its opcode, through interrupts, until a reset", () => {
    const cpu = withHandlers("inx");
    expect(cpu.run(Number.POSITIVE_INFINITY)).toBe("jammed");
    cpu.nmi();
    expect(cpu.run(100)).toBe("jammed");
    expect(cpu).toMatchObject({ pc: ORIGIN + 1, cycles: 2 });
    cpu.reset();
    expect(cpu).toMatchObject({ pc: ORIGIN, cycles: 9, s: 0xfc, x: 1, p: FLAG.unused | FLAG.i });
    expect(cpu.run(2)).toBe("spent");
  });
});

describe("interrupts", () => {
  test("an IRQ takes 7 cycles, pushes P with B clear, and leaves D alone", () => {
    const cpu = Object.assign(withHandlers("nop"), { p: FLAG.d | FLAG.c, irq: true });
    cpu.run(1);
    expect(cpu).toMatchObject({ pc: IRQ_HANDLER, cycles: 7, s: 0xfc, p: 0x2d });
    expect(frame(cpu)).toEqual({ address: ORIGIN, p: 0x29 });
  });

  test("BRK pushes P with B set, and skips a byte", () => {
    const cpu = withHandlers("brk");
    cpu.run(1);
    expect(cpu).toMatchObject({ pc: IRQ_HANDLER, p: 0x24 });
    expect(frame(cpu)).toEqual({ address: ORIGIN + 2, p: 0x30 });
  });

  test("an IRQ comes again straight after RTI while the line is held", () => {
    const cpu = Object.assign(withHandlers("iny", "inx; rti"), { irq: true });
    cpu.run(3 * (7 + 2 + 6));
    expect(cpu).toMatchObject({ x: 3, y: 0, pc: ORIGIN });
    cpu.irq = false;
    cpu.run(100);
    expect(cpu).toMatchObject({ x: 3, y: 1 });
  });

  test.each([
    ["inx; cli; inx; inx", 3, 0],
    ["lda.imm 0; pha; plp; inx; inx", 5, 0],
    ["cli; sei; inx", 2, FLAG.i],
  ])("a masked IRQ comes one instruction after I is cleared: %s", (source, offset, pushedMask) => {
    for (const slice of [1, 100]) {
      const cpu = Object.assign(withHandlers(source), { p: FLAG.i, irq: true });
      while (cpu.run(slice) !== "jammed");
      expect([cpu.pc, frame(cpu).address, frame(cpu).p & FLAG.i]).toEqual([IRQ_HANDLER, ORIGIN + offset, pushedMask]);
    }
  });

  test("an NMI ignores I, goes before an IRQ, and comes once", () => {
    const cpu = Object.assign(withHandlers("iny", "inx; rti"), { p: FLAG.i, irq: true });
    cpu.nmi();
    cpu.run(1);
    expect(cpu).toMatchObject({ pc: NMI_HANDLER, cycles: 7 });
    cpu.run(100);
    expect(cpu).toMatchObject({ x: 1, y: 1 });
  });

  test.each(["lda.abs 400", "sta.abs 400"])("a device interrupts right after %s", (access) => {
    const io = { start: 0x400, end: 0x500, read: () => cpu.nmi() ?? 0, write: () => cpu.nmi() };
    const cpu = withHandlers(`${access}; inx`, "jam", { io });
    cpu.run(100);
    expect([cpu.pc, cpu.x, frame(cpu).address]).toEqual([NMI_HANDLER, 0, ORIGIN + 3]);
  });
});

describe("snapshots", () => {
  const board = {
    machine: { nearPointers: { start: 0, end: 0 }, regions: [{ start: 0, end: 0x10000, read: "ram", write: "ram" }] },
  };

  test("a clone of one carries a run over to another CPU", () => {
    const cpu = withHandlers("inc.zp 10; iny; tya; sta.izy 20; jmp.abs 1000", "inx; rti", board);
    cpu.run(1000);
    cpu.nmi();
    const other = new Cpu(interpreter, board);
    other.restore(structuredClone(cpu.snapshot()));
    for (const each of [cpu, other]) each.run(1000);
    expect(other.x).toBe(1);
    expect(other.snapshot()).toEqual(cpu.snapshot());
  });

  test("restoring one undoes writes, bank switches and a jam", () => {
    const cpu = cpuWith("lda.izy 20; tax; inx; txa; sta.izy 20; inc.zp 10", board);
    const start = cpu.snapshot();
    cpu.run(100);
    cpu.map({ start: 0, end: 0x100, read: "none", write: "none" });
    cpu.restore(start);
    cpu.run(100);
    expect([cpu.machine[0], cpu.system[0x10], cpu.x]).toEqual([1, 1, 1]);
  });
});
