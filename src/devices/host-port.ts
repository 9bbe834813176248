import { type Device, OPEN_BUS } from "./device.ts";
import { HOST_PORT, RESULT, STATE } from "./registers.ts";

const SEED_BYTES = 4;
const SEED_IS_NEW = 0x80;
const NO_LINE = 0xffff;

/** What the ROM is doing. */
export type Phase = keyof typeof STATE;
const PHASES = new Map<number, Phase>(Object.entries(STATE).map(([phase, code]) => [code, phase as Phase]));

/** A write that the host must see at its exact cycle. */
export type Signal = "state" | "poll";

/** The port's wires to the CPU. */
export interface CpuLines {
  /** Ends the CPU's slice after the present instruction. */
  endSlice(): void;
  releaseIrq(): void;
  /** As `HOST_PORT.leave` says. */
  leaveSystemMap(): void;
}

function afterReset(seed: number) {
  return {
    seed,
    seedIsNew: false,
    phase: "ended" as Phase,
    result: RESULT.finished as number,
    line: NO_LINE,
    attention: 0,
    idle: false,
    /** An interrupt came since the last write to `idle`. The ROM may have looked just before it, and missed it. */
    interrupted: false,
  };
}

type HostPortState = ReturnType<typeof afterReset>;

/** The port through which the ROM says what it is doing. `HOST_PORT` describes its registers. */
export class HostPort implements Device<HostPortState> {
  private state: HostPortState;
  private signal: Signal | undefined;

  constructor(
    seed: number,
    private readonly cpu: CpuLines,
  ) {
    this.state = afterReset(seed);
  }

  get phase(): Phase {
    return this.state.phase;
  }

  get seed(): number {
    return this.state.seed;
  }

  /** The last command's `RESULT`. */
  get result(): number {
    return this.state.result;
  }

  /** The program line that the last command stopped in. */
  get line(): number | undefined {
    return this.state.line === NO_LINE ? undefined : this.state.line;
  }

  /** Whether the ROM has asked for the CPU to be held. */
  get idle(): boolean {
    return this.state.idle;
  }

  /** Why the port last stopped the CPU, once. */
  takeSignal(): Signal | undefined {
    const { signal } = this;
    this.signal = undefined;
    return signal;
  }

  wake(): void {
    this.state.idle = false;
  }

  /** Tells the port of an interrupt, with the `ATTENTION` bits that explain it. */
  interrupt(attention: number): void {
    this.state.attention |= attention;
    this.state.interrupted = true;
    this.wake();
  }

  /** The ROM starts its generator afresh from this seed when it is next given a command. */
  reseed(seed: number): void {
    this.state.seed = seed;
    this.state.seedIsNew = true;
  }

  reset(seed = this.state.seed): void {
    this.state = afterReset(seed);
  }

  read(register: number): number {
    const { attention, seed } = this.state;
    if (register === HOST_PORT.attention) {
      this.state.attention = 0;
      return attention;
    }
    if (register === HOST_PORT.tick) this.cpu.releaseIrq();
    if (register === HOST_PORT.newSeed) return this.state.seedIsNew ? SEED_IS_NEW : 0;
    const seedByte = register - HOST_PORT.seed;
    if (seedByte < 0 || seedByte >= SEED_BYTES) return OPEN_BUS;
    this.state.seedIsNew = false;
    return (seed >>> (8 * seedByte)) & 0xff;
  }

  write(register: number, value: number): void {
    const { state } = this;
    switch (register) {
      case HOST_PORT.state:
        state.phase = PHASES.get(value) ?? state.phase;
        this.raise("state");
        break;
      case HOST_PORT.result:
        state.result = value;
        break;
      case HOST_PORT.line:
        state.line = (state.line & 0xff00) | value;
        break;
      case HOST_PORT.line + 1:
        state.line = (state.line & 0x00ff) | (value << 8);
        break;
      case HOST_PORT.poll:
        this.raise("poll");
        break;
      case HOST_PORT.idle:
        state.idle = !state.interrupted;
        state.interrupted = false;
        if (state.idle) this.cpu.endSlice();
        break;
      case HOST_PORT.leave:
        this.cpu.leaveSystemMap();
        break;
    }
  }

  snapshot(): HostPortState {
    return { ...this.state };
  }

  restore(state: HostPortState): void {
    this.state = { ...state };
  }

  private raise(signal: Signal): void {
    this.signal = signal;
    this.cpu.endSlice();
  }
}
