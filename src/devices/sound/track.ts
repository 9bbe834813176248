import type { Clock } from "../clock.ts";

/** The part of a sound chip that makes waves. It knows no clock: it is told how much time passes. */
export interface Synthesiser {
  write(register: number, value: number): void;
  /** Lets any number of cycles pass unheard, at a cost that does not grow with them. */
  skip(cycles: number): void;
  /** Lets a few cycles pass, and gives the level that the output then has. */
  play(cycles: number): number;
}

/** In seconds. A listener who is further behind than this hears only the end. */
const LONGEST_TAKE = 0.25;
/** Enough for that long of a program that plays samples. */
const LOG_SIZE = 4096;
/** In cycles. A sample is the mean of several steps, which keeps most aliasing out. */
const LONGEST_STEP = 8;
/** In hertz. Like the capacitor on the machine's output, it lets a steady level die away. */
const LOWEST_FREQUENCY = 20;
/** A chip that has stayed below this level for this many seconds will stay so until it is written to. */
const AT_REST = { level: 0.0001, seconds: 2 };

/**
 * Notes when each register of a sound chip was written, and plays that back to a synthesiser when somebody listens.
 * If nobody does, no sample is ever made.
 */
export class Track {
  /** A ring of writes: the cycle of each, and its register above its value. */
  private readonly times = new Float64Array(LOG_SIZE);
  private readonly writes = new Uint16Array(LOG_SIZE);
  private oldest = 0;
  private length = 0;
  /** The cycle that the synthesiser has reached. */
  private position = 0;
  private steadyLevel = 0;
  /** The cycle of the last write, or of the last sample that could be heard. */
  private stirredAt = 0;

  constructor(
    private readonly clock: Clock,
    private readonly cyclesPerSecond: number,
    private readonly synthesiser: Synthesiser,
  ) {}

  write(register: number, value: number): void {
    if (this.length === LOG_SIZE) this.skipOldest();
    const slot = (this.oldest + this.length++) % LOG_SIZE;
    this.times[slot] = this.clock.cycles;
    this.stirredAt = this.clock.cycles;
    this.writes[slot] = (register << 8) | value;
  }

  /** Samples from -1 to 1, for the time since the last take. */
  take(sampleRate: number): Float32Array {
    const now = this.clock.cycles;
    const start = now - LONGEST_TAKE * this.cyclesPerSecond;
    // Nobody heard what is skipped, so it may have been anything.
    if (start > this.position) this.stirredAt = now;
    this.skipTo(start);
    const sampleCycles = this.cyclesPerSecond / sampleRate;
    const steps = Math.ceil(sampleCycles / LONGEST_STEP);
    const settling = (2 * Math.PI * LOWEST_FREQUENCY) / sampleRate;
    const samples = new Float32Array(Math.max(0, Math.floor((now - this.position) / sampleCycles)));
    if (this.position - this.stirredAt > AT_REST.seconds * this.cyclesPerSecond) {
      this.passSilently(this.position + samples.length * sampleCycles);
      return samples;
    }
    for (let index = 0; index < samples.length; index++) {
      while (this.nextWrite <= this.position) this.playOldest();
      let sum = 0;
      for (let step = 0; step < steps; step++) sum += this.synthesiser.play(sampleCycles / steps);
      const level = sum / steps - this.steadyLevel;
      this.steadyLevel += level * settling;
      samples[index] = Math.max(-1, Math.min(level, 1));
      this.position += sampleCycles;
      if (Math.abs(level) > AT_REST.level) this.stirredAt = now;
    }
    return samples;
  }

  /** Forgets what was not heard, for when the synthesiser has been set to the present. */
  restart(): void {
    this.length = 0;
    this.position = this.clock.cycles;
    this.stirredAt = this.clock.cycles;
    this.steadyLevel = 0;
  }

  private get nextWrite(): number {
    return this.length > 0 ? (this.times[this.oldest] ?? 0) : Number.POSITIVE_INFINITY;
  }

  private skipTo(cycle: number): void {
    while (this.nextWrite <= cycle) this.skipOldest();
    this.passSilently(cycle);
  }

  private skipOldest(): void {
    this.passSilently(this.nextWrite);
    this.playOldest();
  }

  private passSilently(cycle: number): void {
    if (cycle <= this.position) return;
    this.synthesiser.skip(cycle - this.position);
    this.position = cycle;
  }

  private playOldest(): void {
    const write = this.writes[this.oldest] ?? 0;
    this.synthesiser.write(write >> 8, write & 0xff);
    this.oldest = (this.oldest + 1) % LOG_SIZE;
    this.length--;
  }
}
