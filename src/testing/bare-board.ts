import { HOST_PORT } from "../devices/registers.ts";
import type { Machine } from "../machines/machine.ts";

const ROM_START = 0xff00;
const POINTER = 0x10;
/** Two routines that reach the machine map, each in one instruction. */
const LOAD = ROM_START;
const STORE = ROM_START + 2;
const ROUTINES = [0xb1, POINTER, 0x91, POINTER]; // lda (POINTER),y and sta (POINTER),y

/** A machine without its BASIC, whose memory and chips a test reaches through the CPU, as a program would. */
export function bareBoard(machineWith: (rom: Uint8Array) => Machine, expansion?: string) {
  const rom = new Uint8Array(0x100);
  rom.set(ROUTINES);
  const board = machineWith(rom).switchOn(0, expansion);
  const { cpu, chipset } = board;
  const { screen, sound, timer } = chipset ?? {};
  if (!screen || !sound || !timer) throw new Error("The machine lacks a screen, sound or a timer.");

  function access(routine: number, address: number, a = 0): number {
    cpu.system.set([address & 0xff, address >> 8], POINTER);
    Object.assign(cpu, { pc: routine, a, y: 0 });
    cpu.run(1);
    return cpu.a;
  }

  return {
    board,
    screen,
    sound,
    peek: (address: number): number => access(LOAD, address),
    /** Several bytes go to one address after another. */
    poke(address: number, ...bytes: number[]): void {
      for (const [offset, byte] of bytes.entries()) access(STORE, address + offset, byte);
    },
    /** Lets time pass with the CPU held, and counts the interrupts. */
    interruptsIn(cycles: number): number {
      let count = 0;
      for (const end = cpu.cycles + cycles; cpu.cycles < end; cpu.irq = false) {
        while (!board.held) board.hostPort.write(HOST_PORT.idle, 0);
        board.run(end - cpu.cycles);
        count += Number(cpu.irq);
      }
      return count;
    },
  };
}
