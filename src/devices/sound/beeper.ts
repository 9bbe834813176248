import type { Synthesiser } from "./track.ts";

const LEVEL = 0.25;
/** The counter's value is this much of a period. */
const COUNTS_IN_A_PERIOD = 4;

/** A loudspeaker on a 16-bit counter: a square wave, or silence for 0. The high byte, register 1, starts it. */
export class Beeper implements Synthesiser {
  private low = 0;
  private period = 0;
  private phase = 0;

  write(register: number, value: number): void {
    if (register === 0) this.low = value;
    else this.period = COUNTS_IN_A_PERIOD * ((value << 8) | this.low);
  }

  skip(): void {}

  play(cycles: number): number {
    if (this.period === 0) return 0;
    this.phase = (this.phase + cycles / this.period) % 1;
    return this.phase < 0.5 ? LEVEL : -LEVEL;
  }
}
