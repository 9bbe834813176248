/** The MOS 6526, of which the C64 has two: two ports, two timers and a clock. */
import { type Clock, type Interrupter, NEVER } from "../clock.ts";
import type { Device } from "../device.ts";
import { Countdown, type CountdownState } from "./countdown.ts";
import { ALL_HIGH, allInputs, driven, type Pins } from "./port.ts";
import { TimeOfDay, type TimeOfDayState } from "./time-of-day.ts";

const REGISTER = {
  portA: 0,
  portB: 1,
  directionA: 2,
  directionB: 3,
  /** Each timer is two registers, low byte first. */
  timerA: 4,
  timerB: 6,
  timeOfDay: 8,
  serial: 12,
  interrupts: 13,
  controlA: 14,
  controlB: 15,
} as const;

export const CIA_REGISTERS = 16;
const CONTROL = { start: 1, oneShot: 8, load: 0x10, setsAlarm: 0x80 } as const;
/** Written, `any` says whether the other bits are to be set in the mask or cleared. */
const INTERRUPT = { timerA: 1, timerB: 2, any: 0x80 } as const;
const RELOAD_CYCLES = 1;

const afterReset = () => ({ a: allInputs(), b: allInputs(), serial: 0, mask: 0, controlA: 0, controlB: 0 });

interface CiaState {
  readonly registers: ReturnType<typeof afterReset>;
  readonly timerA: CountdownState;
  readonly timerB: CountdownState;
  readonly timeOfDay: TimeOfDayState;
}

export class Cia implements Device<CiaState>, Interrupter {
  private registers = afterReset();
  private readonly timerA: Countdown;
  private readonly timerB: Countdown;
  private readonly timeOfDay: TimeOfDay;

  constructor(
    clock: Clock,
    cyclesPerSecond: number,
    private readonly pins: Pins = {},
  ) {
    this.timerA = new Countdown(clock, RELOAD_CYCLES);
    this.timerB = new Countdown(clock, RELOAD_CYCLES);
    this.timeOfDay = new TimeOfDay(clock, cyclesPerSecond);
  }

  /** What the chip puts on port A. */
  get outputA(): number {
    return driven(this.registers.a);
  }

  nextInterrupt(): number {
    const { mask } = this.registers;
    return Math.min(
      mask & INTERRUPT.timerA ? this.timerA.due : NEVER,
      mask & INTERRUPT.timerB ? this.timerB.due : NEVER,
    );
  }

  takeInterrupt(): boolean {
    const fired = (this.timerA.takeFired() ? INTERRUPT.timerA : 0) | (this.timerB.takeFired() ? INTERRUPT.timerB : 0);
    return (fired & this.registers.mask) !== 0;
  }

  read(register: number): number {
    const { registers, pins } = this;
    const { a, b } = registers;
    switch (register) {
      case REGISTER.portA:
        return driven(a) & (pins.a?.(driven(b)) ?? ALL_HIGH);
      case REGISTER.portB:
        return driven(b) & (pins.b?.(driven(a)) ?? ALL_HIGH);
      case REGISTER.directionA:
        return a.direction;
      case REGISTER.directionB:
        return b.direction;
      case REGISTER.timerA:
      case REGISTER.timerA + 1:
        return this.timerA.countByte(register - REGISTER.timerA);
      case REGISTER.timerB:
      case REGISTER.timerB + 1:
        return this.timerB.countByte(register - REGISTER.timerB);
      case REGISTER.serial:
        return registers.serial;
      case REGISTER.interrupts:
        return this.takeFlags();
      case REGISTER.controlA:
        return registers.controlA | Number(this.timerA.running);
      case REGISTER.controlB:
        return registers.controlB | Number(this.timerB.running);
      default:
        return this.timeOfDay.read(register - REGISTER.timeOfDay);
    }
  }

  write(register: number, value: number): void {
    const { registers } = this;
    switch (register) {
      case REGISTER.portA:
        registers.a.data = value;
        break;
      case REGISTER.portB:
        registers.b.data = value;
        break;
      case REGISTER.directionA:
        registers.a.direction = value;
        break;
      case REGISTER.directionB:
        registers.b.direction = value;
        break;
      case REGISTER.timerA:
      case REGISTER.timerA + 1:
        setLatch(this.timerA, register - REGISTER.timerA, value);
        break;
      case REGISTER.timerB:
      case REGISTER.timerB + 1:
        setLatch(this.timerB, register - REGISTER.timerB, value);
        break;
      case REGISTER.serial:
        registers.serial = value;
        break;
      case REGISTER.interrupts:
        registers.mask = value & INTERRUPT.any ? registers.mask | value : registers.mask & ~value;
        break;
      case REGISTER.controlA:
        registers.controlA = command(this.timerA, value);
        break;
      case REGISTER.controlB:
        registers.controlB = command(this.timerB, value);
        break;
      default:
        if (!(registers.controlB & CONTROL.setsAlarm)) this.timeOfDay.write(register - REGISTER.timeOfDay, value);
    }
  }

  reset(): void {
    this.registers = afterReset();
    for (const part of [this.timerA, this.timerB, this.timeOfDay]) part.reset();
  }

  snapshot(): CiaState {
    return {
      registers: structuredClone(this.registers),
      timerA: this.timerA.snapshot(),
      timerB: this.timerB.snapshot(),
      timeOfDay: this.timeOfDay.snapshot(),
    };
  }

  restore({ registers, timerA, timerB, timeOfDay }: CiaState): void {
    this.registers = structuredClone(registers);
    this.timerA.restore(timerA);
    this.timerB.restore(timerB);
    this.timeOfDay.restore(timeOfDay);
  }

  private takeFlags(): number {
    const flags = (this.timerA.flag ? INTERRUPT.timerA : 0) | (this.timerB.flag ? INTERRUPT.timerB : 0);
    this.timerA.acknowledge();
    this.timerB.acknowledge();
    return flags | (flags & this.registers.mask ? INTERRUPT.any : 0);
  }
}

/** The high byte also loads a timer that is stopped. */
function setLatch(timer: Countdown, byte: number, value: number): void {
  timer.setLatchByte(byte, value);
  if (byte === 1 && !timer.running) timer.load();
}

/** Obeys a write to a control register, and gives the bits that the register keeps. */
function command(timer: Countdown, value: number): number {
  timer.control((value & CONTROL.start) !== 0, (value & CONTROL.oneShot) !== 0);
  if (value & CONTROL.load) timer.load();
  return value & ~(CONTROL.start | CONTROL.load);
}
