import fc from "fast-check";
import { expect, test } from "vitest";
import { Cpu } from "../cpu.ts";
import { interpreter, starter } from "../interpreter.ts";
import { UNITS, VECTOR } from "../layout.ts";
import { assemble, cpuWith, ORIGIN } from "../testing.ts";
import { addressFor, lines, link, PLACES } from "./random-programs.ts";

const EAGER = { period: 700, threshold: 0, payback: 0 };
const posted = Array.from({ length: 0x20 }, (_, index) => PLACES.io + 2 * index);

/** A board whose devices log each access, and by its value interrupt, end the slice or switch a bank. */
function rig({ ram, rom: code }, { pointers, farDevices }, core, translate) {
  const log = [];
  const act = (value) => {
    if (value % 11 === 0) cpu.endSlice();
    if (value % 13 === 0) cpu.nmi();
    if (value % 5 === 0) cpu.irq = !cpu.irq;
    if (value % 7 === 0) cpu.map({ start: 0x2000, end: 0x2100, read: value & 1 ? "ram" : { bank: 0 }, write: "ram" });
    return value & 0xff;
  };
  const io = {
    read: (address) => act(log.push(address, cpu.cycles) + address),
    write: (address, value) =>
      posted.includes(address) ? log.push(address, value) : act(log.push(address, value, cpu.cycles) + value),
  };
  const rom = new Uint8Array(0x10000 - PLACES.romStart);
  rom.set(code, PLACES.rom - PLACES.romStart);
  const vectors = [PLACES.rom, PLACES.ram, PLACES.ram].flatMap((address) => [address & 0xff, address >> 8]);
  rom.set(vectors, VECTOR.nmi - PLACES.romStart);
  const regions = [
    { start: 0, end: 0xc000, read: "ram", write: "ram" },
    { start: 0, end: 0x400, read: { shared: 0 }, write: { shared: 0 } },
    ...(farDevices ? [{ start: 0x2100, end: 0x2200, read: "io", write: "io" }] : []),
  ];
  const banks = Uint8Array.from({ length: 256 }, (_, index) => index);
  const machine = { nearPointers: { start: 0x40, end: 0xc0 }, regions, banks, io: farDevices ? io : undefined };
  const cpu = new Cpu(
    core,
    { rom, io: { ...io, posted, start: PLACES.io, end: PLACES.io + 0x100 }, machine },
    { translate },
  );
  cpu.system.set(ram, PLACES.ram);
  for (const [index, pick] of pointers.entries()) {
    const address = addressFor(pick >> 12, pick);
    cpu.system.set([address & 0xff, address >> 8], 2 * index);
  }
  cpu.reset();
  return { cpu, log, saved: cpu.snapshot() };
}

function play(rig, { cycles, event, pick }) {
  const { cpu, log } = rig;
  if (event === "irq") cpu.irq = !cpu.irq;
  if (event === "nmi") cpu.nmi();
  if (event === "binary") cpu.p &= ~0x08;
  if (event === "poke") cpu.poke(PLACES.ram + (pick & 0x3f), pick >> 8);
  if (event === "save") rig.saved = cpu.snapshot();
  if (event === "restore") cpu.restore(rig.saved);
  const stop = cpu.run(cycles);
  const { memory, ...state } = cpu.snapshot();
  if (stop === "jammed") cpu.reset();
  return { state: { ...state, stop, log: log.splice(0).join() }, memory };
}

const setting = fc.record({
  pointers: fc.array(fc.noBias(fc.nat(0xffff)), { minLength: 128, maxLength: 128 }),
  farDevices: fc.boolean(),
  onStarter: fc.boolean(),
});
const slice = fc.record({
  cycles: fc.integer({ min: 1, max: 1200 }),
  event: fc.constantFrom("irq", "nmi", "binary", "binary", "binary", "poke", "save", "restore", "none"),
  pick: fc.nat(0xffff),
});

test("random programs give the same registers, memory, cycles and accesses, on every fast path", () => {
  const slices = { all: 0, translated: 0 };
  const property = fc.property(
    lines,
    lines,
    setting,
    fc.array(slice, { minLength: 25 }),
    (ram, rom, setting, script) => {
      const plain = rig(link(ram, rom), setting, interpreter, false);
      const fast = rig(link(ram, rom), setting, setting.onStarter ? starter : interpreter, EAGER);
      for (const step of script) {
        slices.all++;
        if (fast.cpu.translatedUnits > 0) slices.translated++;
        const [expected, actual] = [play(plain, step), play(fast, step)];
        expect(actual.state).toEqual(expected.state);
        expect(actual.memory.findIndex((part, index) => Buffer.compare(part, expected.memory[index]))).toBe(-1);
      }
    },
  );
  fc.assert(property, { seed: 6502, numRuns: 100 });
  expect(slices.translated / slices.all).toBeGreaterThan(0.5);
});

test("nested loops stop on the interpreter's cycle, whatever the budget", () => {
  const source =
    "ldx.imm 3; ldy.imm 4; adc.abx 20fe; bcc.rel 2; inc.zp 10; dey; bne.rel f6; dex; bne.rel f1; jmp.abs 1000";
  const [plain, fast] = [false, EAGER].map((translate) => cpuWith(source, {}, { translate }));
  for (const cpu of [plain, fast]) cpu.system.fill(0x77, 0x2000, 0x2200);
  for (let budget = 1; budget < 400; budget++) {
    for (const cpu of [plain, fast]) cpu.run(budget);
    expect([fast.cycles, fast.pc, fast.a, fast.p]).toEqual([plain.cycles, plain.pc, plain.a, plain.p]);
  }
  expect(fast.translatedUnits).toBeGreaterThan(0);
});

test.each(["sta.abs 1001", "sta.abx 1001", "sta.izy 10", "sta.izx 10", "inc.abs 1001"])(
  "a unit's %s into a later unit's code is seen",
  (write) => {
    const cpu = cpuWith("ldy.imm 0; jmp.abs 1000", {}, { translate: EAGER });
    cpu.system.set([0x01, 0x10], 0x10);
    cpu.system.set(assemble(`ldy.imm 0; ${write}; jmp.abs 2000`), 0x2000);
    const runFrom = (pc, cycles) => Object.assign(cpu, { pc }).run(cycles);
    runFrom(0x2000, 1000);
    runFrom(ORIGIN, 1000);
    expect(cpu.translatedUnits).toBe(2);
    const before = cpu.y;
    cpu.a = before + 1;
    runFrom(0x2000 + assemble(`ldy.imm 0; ${write}`).length, 100); // from the jump, which enters the unit
    runFrom(ORIGIN + 2, 100);
    expect(cpu.y).toBe(cpu.system[ORIGIN + 1]);
    expect(cpu.y).not.toBe(before);
  },
);

function hotLoop(translate = EAGER) {
  const cpu = cpuWith("lda.imm 1; jmp.abs 1000", {}, { translate });
  cpu.run(1000);
  expect(cpu.translatedUnits).toBe(1);
  return cpu;
}

test("a unit outlives a write that changes nothing, and a snapshot with the same code", () => {
  const cpu = hotLoop();
  cpu.poke(ORIGIN + 1, 1);
  cpu.restore(cpu.snapshot());
  expect(cpu.translatedUnits).toBe(1);
});

test("code that changed soon after it was translated is left alone for a while", () => {
  const cpu = hotLoop({ ...EAGER, payback: 5000 });
  cpu.poke(ORIGIN + 1, 2);
  cpu.run(4000);
  expect(cpu).toMatchObject({ a: 2, translatedUnits: 0 });
  cpu.run(2000);
  expect(cpu).toMatchObject({ a: 2, translatedUnits: 1 });
});

test("a loop that always needs the interpreter is not translated again and again", () => {
  const io = { start: 0x400, end: 0x500, read: () => 0, write() {} };
  const cpu = cpuWith("lda.abx 400; bne.rel 2; beq.rel 0; clc; bcc.rel f6", { io }, { translate: EAGER });
  cpu.run(10 * EAGER.period);
  expect(cpu.translatedUnits).toBe(2);
});

test("when every unit is in use, translation starts afresh", () => {
  const cpu = hotLoop();
  for (let page = 0x20; page < 0x20 + UNITS; page++) {
    cpu.system.set(assemble(`lda.imm ${page.toString(16)}; jmp.abs ${page.toString(16)}00`), page << 8);
    cpu.pc = page << 8;
    cpu.run(1000);
    cpu.a = 0;
    cpu.run(100);
    expect(cpu.a).toBe(page);
  }
  expect(cpu.translatedUnits).toBe(2);
});
