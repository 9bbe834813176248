import { SAMPLE_RATE } from "../../worker/index.ts";
import { strikeBell } from "./bell.ts";

/** In seconds: how far ahead a sound is started, so that its next piece comes in time, and the most it may lag. */
const LEAD = 0.06;
const LONGEST_LAG = 0.3;
/** A teletype took ten characters a second, so its hammer could strike no faster. */
const SECONDS_BETWEEN_STRIKES = 0.1;
/** A running audio context costs CPU even when it has nothing to play. */
const QUIET_MS = 3000;
/** A context that has not started by now is waiting for a gesture. */
const START_MS = 500;
const VOLUME = 0.5;

/** Plays what the machine has sounded. It follows the machine, and never paces it. */
export class Speaker {
  muted = false;
  #audio: AudioContext | undefined;
  #playsUntil = 0;
  #lastStrike = Number.NEGATIVE_INFINITY;
  #nap: number | undefined;
  #blocked = false;

  constructor(private readonly onBlocked: (blocked: boolean) => void) {
    // Browsers hold sound back until a gesture, and iOS does so again later.
    for (const gesture of ["keydown", "pointerup"]) {
      document.addEventListener(gesture, () => this.#blocked && this.#wake(), { capture: true });
    }
  }

  play(samples: Float32Array<ArrayBuffer>): void {
    if (this.muted) return;
    const audio = this.#wake();
    if (this.#playsUntil <= audio.currentTime) this.#playsUntil = audio.currentTime + LEAD;
    if (this.#playsUntil > audio.currentTime + LONGEST_LAG) return;

    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    const quieter = samples.map((sample) => sample * VOLUME);
    buffer.copyToChannel(quieter, 0);
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(audio.destination);
    // On a whole sample, or the pieces would click where they meet.
    source.start(Math.round(this.#playsUntil * SAMPLE_RATE) / SAMPLE_RATE);
    this.#playsUntil += buffer.duration;
  }

  ring(): void {
    if (this.muted) return;
    const audio = this.#wake();
    // While sound is held back its clock stands still, so strikes do not pile up.
    if (audio.currentTime - this.#lastStrike < SECONDS_BETWEEN_STRIKES) return;
    this.#lastStrike = audio.currentTime;
    strikeBell(audio);
  }

  #wake(): AudioContext {
    this.#audio ??= new AudioContext({ sampleRate: SAMPLE_RATE });
    const audio = this.#audio;
    if (audio.state !== "running") {
      const doubt = setTimeout(() => this.#setBlocked(true), START_MS);
      audio.resume().then(() => {
        clearTimeout(doubt);
        this.#setBlocked(false);
      });
    }
    clearTimeout(this.#nap);
    this.#nap = window.setTimeout(() => audio.suspend(), QUIET_MS);
    return audio;
  }

  #setBlocked(blocked: boolean): void {
    if (blocked !== this.#blocked) this.onBlocked(blocked);
    this.#blocked = blocked;
  }
}
