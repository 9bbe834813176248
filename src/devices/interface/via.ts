/** The MOS 6522, of which the VIC-20 has two: two ports and two timers. */
import { type Clock, type Interrupter, NEVER } from "../clock.ts";
import type { Device } from "../device.ts";
import { Countdown, type CountdownState } from "./countdown.ts";
import { ALL_HIGH, allInputs, driven, type Pins } from "./port.ts";

const REGISTER = {
  portB: 0,
  portA: 1,
  directionB: 2,
  directionA: 3,
  /** Each of these three is two registers, low byte first. */
  timer1: 4,
  latch1: 6,
  timer2: 8,
  shift: 10,
  auxiliary: 11,
  peripheral: 12,
  flags: 13,
  mask: 14,
  /** Port A again, without a handshake. */
  quietPortA: 15,
} as const;

export const VIA_REGISTERS = 16;
/** In `auxiliary`. */
const TIMER_1_REPEATS = 0x40;
/** Written to the mask, `any` says whether the other bits are to be set or cleared. */
const INTERRUPT = { timer2: 0x20, timer1: 0x40, any: 0x80 } as const;
const RELOAD_CYCLES = 2;

/** `plain` holds the registers that read back as they were written. */
const afterReset = () => ({ a: allInputs(), b: allInputs(), mask: 0, plain: new Uint8Array(VIA_REGISTERS) });

interface ViaState {
  readonly registers: ReturnType<typeof afterReset>;
  readonly timer1: CountdownState;
  readonly timer2: CountdownState;
}

export class Via implements Device<ViaState>, Interrupter {
  private registers = afterReset();
  private readonly timer1: Countdown;
  private readonly timer2: Countdown;

  constructor(
    clock: Clock,
    private readonly pins: Pins,
  ) {
    this.timer1 = new Countdown(clock, RELOAD_CYCLES);
    this.timer2 = new Countdown(clock, RELOAD_CYCLES);
  }

  nextInterrupt(): number {
    return this.registers.mask & INTERRUPT.timer1 ? this.timer1.due : NEVER;
  }

  takeInterrupt(): boolean {
    return this.timer1.takeFired() && (this.registers.mask & INTERRUPT.timer1) !== 0;
  }

  read(register: number): number {
    const { a, b, mask, plain } = this.registers;
    switch (register) {
      case REGISTER.portB:
        // Unlike port A, it reads its outputs from the register and not from the pins.
        return driven(b) & ((this.pins.b?.(driven(a)) ?? ALL_HIGH) | b.direction);
      case REGISTER.portA:
      case REGISTER.quietPortA:
        return driven(a) & (this.pins.a?.(driven(b)) ?? ALL_HIGH);
      case REGISTER.timer1:
      case REGISTER.timer1 + 1:
        return readCount(this.timer1, register - REGISTER.timer1);
      case REGISTER.latch1:
      case REGISTER.latch1 + 1:
        return this.timer1.latchByte(register - REGISTER.latch1);
      case REGISTER.timer2:
      case REGISTER.timer2 + 1:
        return readCount(this.timer2, register - REGISTER.timer2);
      case REGISTER.flags: {
        const flags = (this.timer1.flag ? INTERRUPT.timer1 : 0) | (this.timer2.flag ? INTERRUPT.timer2 : 0);
        return flags | (flags & mask ? INTERRUPT.any : 0);
      }
      case REGISTER.mask:
        return mask | INTERRUPT.any;
      default:
        return plain[register] ?? 0;
    }
  }

  write(register: number, value: number): void {
    const { registers, timer1, timer2 } = this;
    registers.plain[register] = value;
    switch (register) {
      case REGISTER.portB:
        registers.b.data = value;
        break;
      case REGISTER.portA:
      case REGISTER.quietPortA:
        registers.a.data = value;
        break;
      case REGISTER.directionB:
        registers.b.direction = value;
        break;
      case REGISTER.directionA:
        registers.a.direction = value;
        break;
      case REGISTER.timer1:
      case REGISTER.latch1:
      case REGISTER.latch1 + 1:
        timer1.setLatchByte(register & 1, value);
        break;
      case REGISTER.timer1 + 1:
        start(timer1, value, !this.timer1Repeats);
        break;
      case REGISTER.timer2:
        timer2.setLatchByte(0, value);
        break;
      case REGISTER.timer2 + 1:
        start(timer2, value, true);
        break;
      case REGISTER.auxiliary:
        timer1.control(timer1.running || this.timer1Repeats, !this.timer1Repeats);
        break;
      case REGISTER.flags:
        if (value & INTERRUPT.timer1) timer1.acknowledge();
        if (value & INTERRUPT.timer2) timer2.acknowledge();
        break;
      case REGISTER.mask:
        registers.mask = value & INTERRUPT.any ? registers.mask | value : registers.mask & ~value;
        break;
    }
  }

  reset(): void {
    this.registers = afterReset();
    this.timer1.reset();
    this.timer2.reset();
  }

  snapshot(): ViaState {
    const { registers, timer1, timer2 } = this;
    return { registers: structuredClone(registers), timer1: timer1.snapshot(), timer2: timer2.snapshot() };
  }

  restore({ registers, timer1, timer2 }: ViaState): void {
    this.registers = structuredClone(registers);
    this.timer1.restore(timer1);
    this.timer2.restore(timer2);
  }

  private get timer1Repeats(): boolean {
    return (this.read(REGISTER.auxiliary) & TIMER_1_REPEATS) !== 0;
  }
}

/** Reading the low byte acknowledges the timer. */
function readCount(timer: Countdown, byte: number): number {
  if (byte === 0) timer.acknowledge();
  return timer.countByte(byte);
}

function start(timer: Countdown, highByte: number, oneShot: boolean): void {
  timer.setLatchByte(1, highByte);
  timer.load();
  timer.acknowledge();
  timer.control(true, oneShot);
}
