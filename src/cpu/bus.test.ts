import { describe, expect, test } from "vitest";
import { cpuWith, ORIGIN } from "./testing.ts";

/** A device that notes each access with its cycle, and gives 7. */
function recorder(cpu) {
  const log = [];
  return {
    log,
    read: (address) => log.push(["read", address, cpu().cycles]) && 7,
    write: (address, value) => log.push(["write", address, value, cpu().cycles]),
  };
}

describe("the system map", () => {
  test("ROM cannot be written", () => {
    const cpu = cpuWith("inc.abs ff00; sta.abx ff00; lda.abs ff00", { rom: new Uint8Array(256).fill(9) });
    cpu.run(100);
    cpu.poke(0xff00, 1);
    expect([cpu.a, cpu.system[0xff00], cpu.cycles]).toEqual([9, 9, 15]);
  });

  test("a device sees each access once, at the last cycle of its instruction", () => {
    const io = { start: 0x400, end: 0x500, ...recorder(() => cpu) };
    const cpu = cpuWith("ldx.imm 2; lda.abx 3ff; sta.abs 4ff; inc.abs 400; sta.abs 500", { io });
    cpu.run(100);
    expect(io.log).toEqual([
      ["read", 0x401, 7],
      ["write", 0x4ff, 7, 11],
      ["read", 0x400, 17],
      ["write", 0x400, 8, 17],
    ]);
    expect(cpu.cycles).toBe(21);
  });

  test("posted writes all arrive, in order with other accesses, however many they are", () => {
    const log = [];
    const io = {
      start: 0x400,
      end: 0x500,
      posted: [0x400],
      read: () => log.push("read"),
      write: (_, value) => log.push(value),
    };
    const cpu = cpuWith("ldy.imm 9; stx.abs 400; inx; bne.rel fa; dey; bne.rel f7; lda.abs 400; sty.abs 400", { io });
    expect(cpu.run(100_000)).toBe("jammed");
    expect(log).toEqual([...Array.from({ length: 9 * 256 }, (_, index) => index % 256), "read", 0]);
  });

  test.each(["lda.abs 400", "sta.abs 400"])("a device can end the slice after %s", (access) => {
    const io = { start: 0x400, end: 0x500, read: () => cpu.endSlice() ?? 0, write: () => cpu.endSlice() };
    const cpu = cpuWith(`${access}; inx`, { io });
    expect(cpu.run(100)).toBe("ended");
    expect(cpu).toMatchObject({ pc: ORIGIN + 3, cycles: 4, x: 0 });
  });
});

describe("the machine map", () => {
  function machineWith(source, pointers, regions, more = {}) {
    const cpu = cpuWith(source, { machine: { nearPointers: { start: 0x50, end: 0x60 }, regions, ...more } });
    for (const [at, address] of Object.entries(pointers)) cpu.system.set([address & 0xff, address >> 8], Number(at));
    return cpu;
  }
  const ram = { start: 0, end: 0xc000, read: "ram", write: "ram" };

  test.each([
    ["4e", "machine"],
    ["50", "system"],
    ["5f", "system"],
    ["60", "machine"],
  ])("a pointer at $%s reaches the %s map", (pointer, map) => {
    const source = `ldy.imm 2; lda.imm 9; sta.izy ${pointer}; lax.izy ${pointer}`;
    const cpu = machineWith(source, { [Number.parseInt(pointer, 16)]: 0x20ff }, [ram]);
    cpu.run(100);
    expect([cpu[map][0x2101], cpu.machine[0x2101] + cpu.system[0x2101], cpu.x, cpu.cycles]).toEqual([9, 9, 9, 16]);
  });

  test("(zp,X) stays in the system map", () => {
    const cpu = machineWith("lda.imm 9; sta.izx 10", { 16: 0x2000 }, [ram]);
    cpu.run(100);
    expect([cpu.system[0x2000], cpu.machine[0x2000]]).toEqual([9, 0]);
  });

  test("where nothing is mapped, writes are lost and reads give 0", () => {
    const cpu = machineWith("lda.imm 9; sta.izy 10; lda.izy 10", { 16: 0xc000 }, [ram]);
    cpu.run(100);
    expect([cpu.a, cpu.machine[0xc000]]).toEqual([0, 0]);
  });

  test("shared pages are the system map's", () => {
    const shared = { start: 0, end: 0x400, read: { shared: 0 }, write: { shared: 0 } };
    const cpu = machineWith("lda.imm 9; sta.izy 10; ldx.abs 3ff", { 16: 0x3ff }, [ram, shared]);
    cpu.run(100);
    expect(cpu.x).toBe(9);
  });

  test("a device can switch in a ROM, over RAM that still takes the writes", () => {
    const io = { read: () => 0, write: () => cpu.map({ start: 0xa000, end: 0xa100, read: { bank: 2 }, write: "ram" }) };
    const cpu = machineWith(
      "lda.imm 9; sta.izy 12; sta.izy 10; lda.izy 10",
      { 16: 0xa001, 18: 0xd000 },
      [ram, { start: 0xd000, end: 0xd100, read: "ram", write: "io" }],
      { io, banks: Uint8Array.of(1, 2, 3, 4) },
    );
    cpu.run(100);
    expect([cpu.a, cpu.machine[0xa001]]).toEqual([4, 9]);
  });

  test("its devices see its addresses", () => {
    const io = recorder(() => cpu);
    const regions = [{ start: 0xff00, end: 0x10000, read: "io", write: "io" }];
    const cpu = machineWith("lda.izy 10; sta.izy 10", { 16: 0xffff }, regions, { io });
    cpu.run(100);
    expect(io.log).toEqual([
      ["read", 0xffff, 5],
      ["write", 0xffff, 7, 11],
    ]);
  });

  test.each([
    [{ ...ram, end: 0x180 }, "whole pages"],
    [{ ...ram, read: { shared: 0 } }, "share only"],
    [{ ...ram, write: "io" }, "no devices"],
  ])("refuses the region %o", (region, message) => {
    expect(() => machineWith("nop", {}, [region])).toThrow(message);
  });
});
