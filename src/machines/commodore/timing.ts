import type { Clock, Interrupter } from "../../devices/clock.ts";
import type { Timer } from "../chipset.ts";

/** Cycles a second on both machines, as they were sold for NTSC television. */
export const NTSC_CLOCK = 1_022_727;

/** In cycles: about a frame. The chips are asked at least this often, as a program may have started one meanwhile. */
const LONGEST_PERIOD = 17_100;
/** A timer set faster than this would leave no time between one interrupt and the next. */
const SHORTEST_PERIOD = 100;

export interface IrqLineState {
  readonly lastTick: number;
  readonly nextTick: number;
}

/** The IRQ line that several chips share. It asks the board for a tick when the first of them will be due. */
export class IrqLine implements Timer {
  private lastTick = 0;
  private nextTick = 0;

  constructor(
    private readonly clock: Clock,
    private readonly chips: readonly Interrupter[],
    private readonly onTick?: () => void,
  ) {}

  period(): number {
    return this.nextTick - this.lastTick;
  }

  tick(): boolean {
    let pulled = false;
    for (const chip of this.chips) if (chip.takeInterrupt()) pulled = true;
    this.onTick?.();
    this.schedule(this.nextTick);
    return pulled;
  }

  reset(): void {
    this.schedule(this.clock.cycles);
  }

  snapshot(): IrqLineState {
    return { lastTick: this.lastTick, nextTick: this.nextTick };
  }

  restore({ lastTick, nextTick }: IrqLineState): void {
    this.lastTick = lastTick;
    this.nextTick = nextTick;
  }

  private schedule(lastTick: number): void {
    let due = lastTick + LONGEST_PERIOD;
    for (const chip of this.chips) due = Math.min(due, chip.nextInterrupt());
    this.lastTick = lastTick;
    this.nextTick = Math.max(due, lastTick + SHORTEST_PERIOD);
  }
}
