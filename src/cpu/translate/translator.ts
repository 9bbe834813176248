import type { Bus } from "../bus.ts";
import { findBlocks } from "./blocks.ts";
import { Profile } from "./profile.ts";
import { selectBlocks, selectEntries } from "./selection.ts";
import { Units } from "./units.ts";

export interface Tuning {
  /** Cycles between looks at what the interpreter has been running. */
  period: number;
  /** The share of a period that must have been interpreted, in code that can be translated, to earn a new unit. */
  threshold: number;
  /** The cycles that a unit must last to have been worth its making. */
  payback: number;
}

export const TUNING: Tuning = { period: 20e6, threshold: 0.01, payback: 200e6 };

/** Decides when code is worth translating to WebAssembly. */
export class Translator {
  readonly units: Units;
  private readonly profile: Profile;
  /** Cycles run. Unlike the CPU's count, a snapshot does not wind it back. */
  private clock = 0;
  private nextReview: number;
  /** Code in RAM that keeps changing is left alone, for twice as long each time. */
  private ramRest = { length: 0, until: 0 };

  constructor(
    private readonly bus: Bus,
    private readonly tuning: Tuning,
  ) {
    this.units = new Units(bus);
    this.profile = new Profile(bus);
    this.nextReview = tuning.period;
    bus.onCodeChange = () => this.checkCode();
  }

  elapse(cycles: number): void {
    this.clock += cycles;
    if (this.clock >= this.nextReview) this.review();
  }

  /** To be called whenever translated code in RAM may have changed. */
  checkCode(): void {
    const dropped = this.units.dropStale();
    if (dropped.length === 0) return;
    const { payback } = this.tuning;
    const wasted = dropped.every((madeAt) => this.clock - madeAt < payback);
    const length = wasted ? Math.max(2 * this.ramRest.length, payback) : 0;
    this.ramRest = { length, until: this.clock + length };
    this.profile.forgetBelow(this.bus.romStart);
  }

  private review(): void {
    const { bus, profile, tuning, units } = this;
    this.nextReview = this.clock + tuning.period;
    profile.collect(this.clock < this.ramRest.until ? bus.romStart : 0);
    let interpreted = 0;
    for (const { start, cycles } of findBlocks(bus, profile.recent.keys()).values()) {
      interpreted += cycles * (profile.recent.get(start) ?? 0);
    }
    if (interpreted <= tuning.threshold * tuning.period) return;

    const known = findBlocks(bus, profile.total.keys());
    const chosen = selectBlocks(known, profile);
    // Were these not made entries, they would go on being interpreted, and earn a new unit every period.
    const missed = [...profile.recent.keys()].filter((address) => units.holds(address));
    units.add(chosen, selectEntries(chosen, known.values(), missed), this.clock);
  }
}
