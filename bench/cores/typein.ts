import rom from "../../roms/images/teletype.rom";
import type { Board } from "../../src/cpu/board.ts";
import type { CoreOptions } from "../../src/cpu/core.ts";
import { Cpu } from "../../src/cpu/cpu.ts";
import { interpreter } from "../../src/cpu/interpreter.ts";
import { PRINTER } from "../../src/devices/registers.ts";
import { SYSTEM_MAP } from "../../src/machines/system-map.ts";
import type { Core, Image } from "./core.ts";

const TELETYPE: Board = {
  rom,
  io: {
    start: SYSTEM_MAP.hostPort,
    end: SYSTEM_MAP.hostPort + 0x100,
    posted: [SYSTEM_MAP.printer + PRINTER.data],
    read: () => 0,
    write: () => {},
  },
  machine: {
    nearPointers: { start: SYSTEM_MAP.nearPointers, end: SYSTEM_MAP.nearPointersEnd },
    regions: [{ start: 0, end: 0x10000, read: "ram", write: "ram" }],
  },
};

export function typein({ registers, system, machine }: Image, options: CoreOptions): Core {
  const cpu = Object.assign(new Cpu(interpreter, machine && TELETYPE, options), registers);
  cpu.system.set(system);
  cpu.machine.set(machine ?? []);
  const start = cpu.snapshot();
  return {
    restart: () => cpu.restore(start),
    run: (cycles) => cpu.run(cycles),
    pc: () => cpu.pc,
    machine: cpu.machine,
  };
}
