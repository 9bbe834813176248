import type { Synthesiser } from "../track.ts";
import { PEAK } from "./envelope.ts";
import { silentVoice, VOICE_REGISTERS, Voice, type VoiceState, WAVE_TOP } from "./voice.ts";

/** Those after the voices' own. */
const REGISTER = { cutoffLow: 21, cutoffHigh: 22, routing: 23, mode: 24 } as const;
const MODE = { volume: 0x0f, lowPass: 0x10, bandPass: 0x20, highPass: 0x40, muteThird: 0x80 } as const;

/** In hertz, over the cutoff's eleven bits. */
const CUTOFF = { lowest: 30, step: 5.8 } as const;
/** The filter's Q, over the resonance's four bits. */
const QUALITY = { lowest: Math.SQRT1_2, step: 0.1 } as const;
/** The output rests above zero, so that a change of volume clicks. A voice swings from -1 to 1. */
const BIAS = 0.75;
const GAIN = 0.22 / 15;

export interface SynthesiserState {
  readonly voices: readonly VoiceState[];
  readonly cutoff: number;
  readonly routing: number;
  readonly mode: number;
}

export const SILENCE: SynthesiserState = { voices: [], cutoff: 0, routing: 0, mode: 0 };

/** The SID's three voices, through its filter and its volume. */
export class SidSynthesiser implements Synthesiser {
  readonly third = new Voice();
  private readonly voices = [new Voice(), new Voice(), this.third];
  private cutoff = 0;
  /** The resonance, above a bit for each voice that goes through the filter. */
  private routing = 0;
  private mode = 0;
  /** The two integrators of a state-variable filter. */
  private low = 0;
  private band = 0;

  constructor(private readonly cyclesPerSecond: number) {
    for (const [index, voice] of this.voices.entries()) voice.leader = this.voices.at(index - 1) ?? voice;
  }

  write(register: number, value: number): void {
    this.voices[Math.floor(register / VOICE_REGISTERS)]?.write(register % VOICE_REGISTERS, value);
    if (register === REGISTER.cutoffLow) this.cutoff = (this.cutoff & ~7) | (value & 7);
    if (register === REGISTER.cutoffHigh) this.cutoff = (this.cutoff & 7) | (value << 3);
    if (register === REGISTER.routing) this.routing = value;
    if (register === REGISTER.mode) this.mode = value;
  }

  skip(cycles: number): void {
    for (const voice of this.voices) voice.advance(cycles);
    for (const voice of this.voices) voice.synchronise(cycles);
  }

  play(cycles: number): number {
    this.skip(cycles);
    let direct = 0;
    let filtered = 0;
    let routes = this.routing;
    for (const voice of this.voices) {
      const level = voice.hasWaveform ? ((2 * voice.wave) / WAVE_TOP - 1) * (voice.state.envelope.level / PEAK) : 0;
      if (routes & 1) filtered += level;
      else if (voice !== this.third || !(this.mode & MODE.muteThird)) direct += level;
      routes >>= 1;
    }
    return (BIAS + direct + this.filter(filtered, cycles)) * (this.mode & MODE.volume) * GAIN;
  }

  snapshot(): SynthesiserState {
    const { cutoff, routing, mode } = this;
    return { voices: this.voices.map((voice) => structuredClone(voice.state)), cutoff, routing, mode };
  }

  restore({ voices, cutoff, routing, mode }: SynthesiserState): void {
    for (const [index, voice] of this.voices.entries()) voice.state = structuredClone(voices[index] ?? silentVoice());
    Object.assign(this, { cutoff, routing, mode, low: 0, band: 0 });
  }

  private filter(input: number, cycles: number): number {
    const { mode } = this;
    const angle = (2 * Math.PI * (CUTOFF.lowest + CUTOFF.step * this.cutoff) * cycles) / this.cyclesPerSecond;
    this.low += angle * this.band;
    const high = input - this.low - this.band / (QUALITY.lowest + QUALITY.step * (this.routing >> 4));
    this.band += angle * high;
    return (
      (mode & MODE.lowPass ? this.low : 0) + (mode & MODE.bandPass ? this.band : 0) + (mode & MODE.highPass ? high : 0)
    );
  }
}
