/** How loud a SID voice is. It rises when the gate opens, falls to a level, and dies away when the gate closes. */

export const PEAK = 255;

/** The cycles that a whole attack takes at each rate: the data sheet's times, which are for a clock of 1 MHz. */
const ATTACK_CYCLES = [2, 8, 16, 24, 38, 56, 68, 80, 100, 250, 500, 800, 1000, 3000, 5000, 8000].map((ms) => 1000 * ms);

/** A fall slows as it goes, in straight pieces that pass for an exponential. In all it takes three attacks' time. */
const SLOPES = [
  { floor: 93, slowness: 1 },
  { floor: 54, slowness: 2 },
  { floor: 26, slowness: 4 },
  { floor: 14, slowness: 8 },
  { floor: 6, slowness: 16 },
  { floor: 0, slowness: 30 },
] as const;

export interface Envelope {
  /** The two registers, each a pair of nibbles. */
  attackDecay: number;
  sustainRelease: number;
  stage: "attack" | "decay" | "release";
  /** From 0 to `PEAK`, with a fraction. */
  level: number;
}

export const silentEnvelope = (): Envelope => ({ attackDecay: 0, sustainRelease: 0, stage: "release", level: 0 });

export function setGate(envelope: Envelope, open: boolean): void {
  if (!open) envelope.stage = "release";
  else if (envelope.stage === "release") envelope.stage = "attack";
}

export function advanceEnvelope(envelope: Envelope, cycles: number): void {
  const { attackDecay, sustainRelease } = envelope;
  const left = envelope.stage === "attack" ? rise(envelope, attackDecay >> 4, cycles) : cycles;
  if (envelope.stage === "decay") fall(envelope, attackDecay & 0x0f, (PEAK / 15) * (sustainRelease >> 4), left);
  if (envelope.stage === "release") fall(envelope, sustainRelease & 0x0f, 0, left);
}

const cyclesPerLevel = (rate: number): number => (ATTACK_CYCLES[rate] ?? 0) / PEAK;

/** Gives the cycles that are left over at the peak. */
function rise(envelope: Envelope, rate: number, cycles: number): number {
  const level = envelope.level + cycles / cyclesPerLevel(rate);
  envelope.level = Math.min(level, PEAK);
  if (level >= PEAK) envelope.stage = "decay";
  return (level - envelope.level) * cyclesPerLevel(rate);
}

function fall(envelope: Envelope, rate: number, target: number, cycles: number): void {
  let steps = cycles / cyclesPerLevel(rate);
  for (const { floor, slowness } of SLOPES) {
    if (steps <= 0 || envelope.level <= target) return;
    const end = Math.min(Math.max(floor, target), envelope.level);
    const needed = (envelope.level - end) * slowness;
    envelope.level = steps < needed ? envelope.level - steps / slowness : end;
    steps -= needed;
  }
}
