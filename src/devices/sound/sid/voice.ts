import { noiseAt } from "../noise.ts";
import { advanceEnvelope, type Envelope, setGate, silentEnvelope } from "./envelope.ts";

export const VOICE_REGISTERS = 7;
const REGISTER = { frequency: 0, pulseWidth: 2, control: 4, attackDecay: 5, sustainRelease: 6 } as const;
const CONTROL = { gate: 1, sync: 2, ring: 4, test: 8, triangle: 0x10, sawtooth: 0x20, pulse: 0x40, noise: 0x80 };
const WAVEFORMS = 0xf0;

/** The frequency is added to the phase in every cycle, and this much is one wave. */
const WAVE = 2 ** 24;
const HALF_WAVE = WAVE / 2;
const NOISE_STEP = WAVE / 16;
/** The phase counts whole waves too, for the sake of noise, and starts again before it can lose precision. */
const PHASE_LIMIT = 2 ** 44;
/** A waveform has twelve bits. */
export const WAVE_TOP = 0xfff;
const WAVE_STEP = WAVE / (WAVE_TOP + 1);

export interface VoiceState {
  frequency: number;
  pulseWidth: number;
  control: number;
  phase: number;
  envelope: Envelope;
}

export const silentVoice = (): VoiceState => ({
  frequency: 0,
  pulseWidth: 0,
  control: 0,
  phase: 0,
  envelope: silentEnvelope(),
});

/** Cheaper than `%`, which is slow on numbers that are not small integers. */
const wrap = (value: number, limit: number): number => value - limit * Math.floor(value / limit);

/** One of the SID's oscillators, with its envelope. */
export class Voice {
  state = silentVoice();
  /** The voice that this one follows in sync and ring modulation. */
  leader: Voice = this;

  get hasWaveform(): boolean {
    return (this.state.control & WAVEFORMS) !== 0;
  }

  /** From 0 to `WAVE_TOP`. Waveforms that are chosen together are ANDed. */
  get wave(): number {
    const { control, phase, pulseWidth } = this.state;
    const ramp = this.ramp;
    let wave = this.hasWaveform ? WAVE_TOP : 0;
    if (control & CONTROL.triangle) {
      const falling = (control & CONTROL.ring ? ramp ^ this.leader.ramp : ramp) > WAVE_TOP / 2;
      wave &= (falling ? ~ramp : ramp) << 1;
    }
    if (control & CONTROL.sawtooth) wave &= ramp;
    if (control & CONTROL.pulse && ramp < pulseWidth && !(control & CONTROL.test)) wave = 0;
    if (control & CONTROL.noise) wave &= noiseAt(Math.floor(phase / NOISE_STEP)) << 4;
    return wave;
  }

  write(register: number, value: number): void {
    const { state } = this;
    switch (register) {
      case REGISTER.frequency:
        state.frequency = (state.frequency & 0xff00) | value;
        break;
      case REGISTER.frequency + 1:
        state.frequency = (state.frequency & 0x00ff) | (value << 8);
        break;
      case REGISTER.pulseWidth:
        state.pulseWidth = (state.pulseWidth & 0xf00) | value;
        break;
      case REGISTER.pulseWidth + 1:
        state.pulseWidth = (state.pulseWidth & 0x0ff) | ((value & 0x0f) << 8);
        break;
      case REGISTER.control:
        state.control = value;
        setGate(state.envelope, (value & CONTROL.gate) !== 0);
        break;
      case REGISTER.attackDecay:
        state.envelope.attackDecay = value;
        break;
      case REGISTER.sustainRelease:
        state.envelope.sustainRelease = value;
        break;
    }
  }

  advance(cycles: number): void {
    const { state } = this;
    state.phase = state.control & CONTROL.test ? 0 : wrap(state.phase + state.frequency * cycles, PHASE_LIMIT);
    advanceEnvelope(state.envelope, cycles);
  }

  /** Once all voices have advanced by `cycles`: starts the wave again from when the leader was last half way. */
  synchronise(cycles: number): void {
    const { state } = this;
    const leader = this.leader.state;
    if (!(state.control & CONTROL.sync) || (state.control | leader.control) & CONTROL.test) return;
    const cyclesAgo = wrap(leader.phase + HALF_WAVE, WAVE) / leader.frequency;
    if (cyclesAgo < cycles) state.phase = state.frequency * cyclesAgo;
  }

  private get ramp(): number {
    return Math.floor(wrap(this.state.phase, WAVE) / WAVE_STEP);
  }
}
