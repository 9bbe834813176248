/** The MOS 6581, the C64's sound chip, as the bus sees it. */
import type { Clock } from "../../clock.ts";
import { type Device, OPEN_BUS } from "../../device.ts";
import { Track } from "../track.ts";
import { SILENCE, SidSynthesiser, type SynthesiserState } from "./synthesiser.ts";

export const SID_REGISTERS = 32;
/** These can only be read, and those before them only written. */
const REGISTER = { paddleX: 25, paddleY: 26, thirdWave: 27, thirdEnvelope: 28 } as const;
const NO_PADDLE = 0xff;

interface SidState {
  readonly synthesiser: SynthesiserState;
  readonly probedTo: number;
}

/**
 * There are two synthesisers. One skips from access to access and answers the program; the other trails behind and
 * makes the samples. So what a program reads never depends on whether anybody listens.
 */
export class Sid implements Device<SidState> {
  private readonly probed: SidSynthesiser;
  private readonly heard: SidSynthesiser;
  private readonly track: Track;
  private probedTo = 0;

  constructor(
    private readonly clock: Clock,
    cyclesPerSecond: number,
  ) {
    this.probed = new SidSynthesiser(cyclesPerSecond);
    this.heard = new SidSynthesiser(cyclesPerSecond);
    this.track = new Track(clock, cyclesPerSecond, this.heard);
  }

  read(register: number): number {
    switch (register) {
      case REGISTER.paddleX:
      case REGISTER.paddleY:
        return NO_PADDLE;
      case REGISTER.thirdWave:
        return this.present.third.wave >> 4;
      case REGISTER.thirdEnvelope:
        return Math.round(this.present.third.state.envelope.level);
      default:
        return OPEN_BUS;
    }
  }

  write(register: number, value: number): void {
    this.present.write(register, value);
    this.track.write(register, value);
  }

  take(sampleRate: number): Float32Array {
    return this.track.take(sampleRate);
  }

  reset(): void {
    this.restore({ synthesiser: SILENCE, probedTo: this.clock.cycles });
  }

  snapshot(): SidState {
    return { synthesiser: this.probed.snapshot(), probedTo: this.probedTo };
  }

  restore({ synthesiser, probedTo }: SidState): void {
    this.probed.restore(synthesiser);
    this.probedTo = probedTo;
    this.heard.restore(synthesiser);
    this.heard.skip(this.clock.cycles - probedTo);
    this.track.restart();
  }

  private get present(): SidSynthesiser {
    this.probed.skip(this.clock.cycles - this.probedTo);
    this.probedTo = this.clock.cycles;
    return this.probed;
  }
}
