import { expect, test } from "vitest";
import { assemble, cpuWith, JAM } from "./testing.ts";

const CODE = 0x8000;
const HANDLERS = { nmi: 0xff10, irq: 0xff20 };

/** A CPU that is about to leave the system map for `source`. Each of the ROM's handlers is a jam. */
function leavingFor(source) {
  const rom = new Uint8Array(256).fill(JAM);
  rom.set([0x10, 0xff, 0x20, 0xff], 0xf6);
  const written = [];
  const cpu = cpuWith("sta.abs 400; jmp.abs 8000", {
    rom,
    io: { start: 0x400, end: 0x500, read: () => 0, write: () => cpu.leaveSystemMap() },
    machine: {
      nearPointers: { start: 0x50, end: 0x60 },
      io: { read: () => 7, write: (...access) => written.push(access) },
      regions: [
        { start: 0, end: 0xc000, read: "ram", write: "ram" },
        { start: 0x200, end: 0x300, read: { shared: 0x300 }, write: { shared: 0x300 } },
        { start: 0xd000, end: 0xd100, read: "io", write: "io" },
      ],
    },
  });
  cpu.machine.set([...assemble(source), JAM], CODE);
  return { cpu, written };
}

test("code, zero page, pointers and devices are all the machine map's, at the usual cycles", () => {
  const { cpu, written } = leavingFor("lda.abs d000; sta.zp 51; sta.izy 50; sta.abs 205; inc.abs d001; jmp.ind 50");
  cpu.run(4 + 3 + 4 + 3 + 6 + 4 + 6 + 5);
  expect([cpu.pc, cpu.cycles, cpu.opcode]).toEqual([0x700, 35, 7]);
  expect([cpu.machine[0x51], cpu.system[0x51], cpu.system[0x305]]).toEqual([7, 0, 7]);
  expect(written).toEqual([[0xd001, 8]]);
});

test("a call to where nothing is comes back as a BRK", () => {
  const { cpu } = leavingFor("jsr.abs e000");
  expect(cpu.run(100)).toBe("jammed");
  expect([cpu.pc, cpu.cycles]).toEqual([HANDLERS.irq, 4 + 3 + 6 + 7]);
  expect([...cpu.system.subarray(0x1fb, 0x200)]).toEqual([0x30, 0x02, 0xe0, 0x02, 0x80]);
});

test("an interrupt waits until the CPU has left, even across a snapshot, and then brings it back", () => {
  const { cpu } = leavingFor("nop");
  cpu.run(1);
  cpu.nmi();
  cpu.restore(cpu.snapshot());
  cpu.run(100);
  expect(cpu.pc).toBe(HANDLERS.nmi);
  expect([...cpu.system.subarray(0x1fe, 0x200)]).toEqual([0x00, 0x80]);
});
