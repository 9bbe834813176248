/** The sound half of the MOS 6560: three square waves an octave apart, noise, and one volume. */
import type { Clock } from "../clock.ts";
import { noiseAt } from "./noise.ts";
import { type Synthesiser, Track } from "./track.ts";

/** The voices' registers follow one another: bass, alto, soprano, noise. */
const FIRST_VOICE = 10;
const VOLUME = 14;
const VOICES = 4;
const NOISE = 3;
const SOUNDING = 0x80;
/** Half a wave of the bass lasts this many cycles for each count. Each voice after it is twice as fast. */
const BASS_CYCLES = 128;
/** The output rests above zero, so that a change of volume clicks. A voice that is high adds 1. */
const BIAS = 0.5;
const GAIN = 0.3 / 15;

class Voices implements Synthesiser {
  readonly registers = new Uint8Array(VOLUME + 1);
  private readonly halfWaves = new Float64Array(VOICES);

  write(register: number, value: number): void {
    this.registers[register] = value;
  }

  /** Nobody can tell where in its wave a tone is taken up. */
  skip(): void {}

  play(cycles: number): number {
    let level = BIAS;
    for (let voice = 0; voice < VOICES; voice++) {
      const value = this.registers[FIRST_VOICE + voice] ?? 0;
      if (!(value & SOUNDING)) continue;
      // The counter is seven bits wide, so 255 is the lowest note and not the highest.
      const count = 0xff - value || 0x80;
      const halfWaves = (this.halfWaves[voice] ?? 0) + cycles / (count * (BASS_CYCLES >> voice));
      this.halfWaves[voice] = halfWaves;
      level += (voice === NOISE ? noiseAt(Math.floor(halfWaves)) : halfWaves) & 1;
    }
    return level * ((this.registers[VOLUME] ?? 0) & 0x0f) * GAIN;
  }
}

/** It only listens to the bus: the chip's registers are kept, and read back, by its picture half. */
export class VicSound {
  private readonly voices = new Voices();
  private readonly track: Track;

  constructor(clock: Clock, cyclesPerSecond: number) {
    this.track = new Track(clock, cyclesPerSecond, this.voices);
  }

  write(register: number, value: number): void {
    if (register >= FIRST_VOICE && register <= VOLUME) this.track.write(register, value);
  }

  take(sampleRate: number): Float32Array {
    return this.track.take(sampleRate);
  }

  /** Goes on from now, with the chip's registers as given. */
  restart(registers: Uint8Array): void {
    this.voices.registers.set(registers.subarray(0, VOLUME + 1));
    this.track.restart();
  }
}
