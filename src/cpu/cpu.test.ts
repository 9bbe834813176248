import { expect, test } from "vitest";
import { Cpu } from "./cpu.ts";
import { interpreter } from "./interpreter.ts";

test("runs from the reset vector until it jams", () => {
  const rom = new Uint8Array(0x100);
  rom.set([0xa9, 42, 0x02]);
  rom.set([0x00, 0xff], 0xfc);
  const cpu = new Cpu(interpreter, { rom });
  cpu.reset();
  expect(cpu.run(100)).toBe("jammed");
  expect(cpu).toMatchObject({ a: 42, pc: 0xff02, cycles: 9 });
});
