import { type Device, OPEN_BUS } from "./device.ts";
import { PACE, PACER } from "./registers.ts";

const SET = 0x80;
/** A ROM that has fallen behind, as it does while it translates, may catch up by this many cycles. */
const MOST_CREDIT = 80_000;

interface PacerState {
  switchedOn: boolean;
  low: number;
  deadline: number;
  resting: boolean;
}

/** A timer that holds the CPU until a deadline, so that a fast ROM can take as long as a slow one did. */
export class Pacer implements Device<PacerState> {
  private state: PacerState = { switchedOn: false, low: 0, deadline: 0, resting: false };

  /** `stopCpu` ends the CPU's slice after the present instruction. */
  constructor(
    private readonly now: () => number,
    private readonly stopCpu: () => void,
  ) {}

  /** Whether the user wants period speed. The ROM looks after each NMI. */
  get switchedOn(): boolean {
    return this.state.switchedOn;
  }
  set switchedOn(on: boolean) {
    this.state.switchedOn = on;
  }

  /** The cycle until which the CPU is held, if it is. */
  get restsUntil(): number | undefined {
    const { resting, deadline } = this.state;
    return resting && deadline > this.now() ? deadline : undefined;
  }

  wake(): void {
    this.state.resting = false;
  }

  /** Forgets the time that the ROM owes, or is owed. */
  reset(): void {
    this.state.deadline = this.now();
    this.wake();
  }

  read(register: number): number {
    if (register === PACER.switchedOn) return this.state.switchedOn ? SET : 0;
    if (register === PACER.early) return this.state.deadline > this.now() ? SET : 0;
    return OPEN_BUS;
  }

  write(register: number, value: number): void {
    const { state } = this;
    if (register === PACER.charge) state.low = value;
    if (register === PACER.charge + 1) {
      state.deadline = Math.max(state.deadline, this.now() - MOST_CREDIT) + ((value << 8) | state.low) * PACE.unit;
      state.resting = false;
    }
    if (register === PACER.rest) {
      state.resting = true;
      this.stopCpu();
    }
  }

  snapshot(): PacerState {
    return { ...this.state };
  }

  restore(state: PacerState): void {
    this.state = { ...state };
  }
}
