import { expect, test } from "vitest";
import { starter } from "./interpreter.ts";
import { cpuWith } from "./testing.ts";

test("a run goes on unchanged when the interpreter takes over from the starter", () => {
  const source = "adc.zp 10; inc.zp 10; bne.rel fa; inx; jmp.abs 1000";
  const [plain, started] = [{}, { starter }].map((options) => {
    const cpu = cpuWith(source, {}, options);
    cpu.run(8e6);
    return { ...cpu.snapshot(), memory: cpu.system[0x10] };
  });
  expect(started).toEqual(plain);
});
