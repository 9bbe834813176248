import { type Clock, NEVER } from "../clock.ts";

const HIGHEST = 0xffff;

const afterReset = (now: number) => ({
  latch: HIGHEST,
  /** The count at the cycle `countedTo`. */
  count: HIGHEST,
  countedTo: now,
  running: false,
  oneShot: false,
  /** It has run out since the program last acknowledged that, and since the board last asked. */
  flag: false,
  fired: false,
});

export type CountdownState = ReturnType<typeof afterReset>;

/** A 16-bit timer that counts cycles down, and starts again from its latch. It catches up when it is touched. */
export class Countdown {
  private state = afterReset(0);

  /** A turn takes `reloadCycles` more than the latch says. */
  constructor(
    private readonly clock: Clock,
    private readonly reloadCycles: number,
  ) {}

  get running(): boolean {
    return this.present.running;
  }

  get flag(): boolean {
    return this.present.flag;
  }

  /** The cycle at which it next runs out. */
  get due(): number {
    const { running, count, countedTo } = this.present;
    return running ? countedTo + count + 1 : NEVER;
  }

  /** Byte 0 is the low one. */
  countByte(byte: number): number {
    return (this.present.count >> (8 * byte)) & 0xff;
  }

  latchByte(byte: number): number {
    return (this.state.latch >> (8 * byte)) & 0xff;
  }

  setLatchByte(byte: number, value: number): void {
    const state = this.present;
    state.latch = byte === 0 ? (state.latch & 0xff00) | value : (state.latch & 0x00ff) | (value << 8);
  }

  load(): void {
    this.present.count = this.state.latch;
  }

  control(running: boolean, oneShot: boolean): void {
    const state = this.present;
    state.running = running;
    state.oneShot = oneShot;
  }

  acknowledge(): void {
    this.present.flag = false;
  }

  takeFired(): boolean {
    const { fired } = this.present;
    this.state.fired = false;
    return fired;
  }

  reset(): void {
    this.state = afterReset(this.clock.cycles);
  }

  snapshot(): CountdownState {
    return { ...this.state };
  }

  restore(state: CountdownState): void {
    this.state = { ...state };
  }

  private get present(): CountdownState {
    const { state } = this;
    const elapsed = this.clock.cycles - state.countedTo;
    state.countedTo += elapsed;
    if (!state.running) return state;
    state.count -= elapsed;
    if (state.count >= 0) return state;
    const turn = state.latch + this.reloadCycles;
    state.count = state.oneShot ? state.latch : turn - 1 - ((-state.count - 1) % turn);
    state.running = !state.oneShot;
    state.flag = true;
    state.fired = true;
    return state;
  }
}
