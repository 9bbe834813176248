import type { Session } from "../session/index.ts";
import { type Frame, SAMPLE_RATE } from "./update.ts";

/** Below this, a sample cannot be heard. */
const SILENCE = 0.001;
/** In seconds. A machine that has run further than this since the last take is racing, and would only squeak. */
const LONGEST_HEARD = 0.25;
/** In pixels. */
const CURSOR_AREA = 64;

/** Takes a machine's picture and sound, and passes on only what is news. */
export class Monitor {
  #shown: Frame | undefined;
  #shownAt = 0;
  /** How many keys the machine had taken, if it was waiting for a line. */
  #shownInWait: number | undefined;
  #heardAt = 0;
  #sounding = false;

  constructor(private readonly session: Session) {}

  get isSounding(): boolean {
    return this.#sounding;
  }

  /** `steady`: a waiting machine's cursor is kept lit, for those who have asked for less motion. */
  takeFrame(steady = false): Frame | undefined {
    const { screen, cycles, phase, keysTaken } = this.session;
    if (!screen?.picture || (this.#shown && cycles === this.#shownAt)) return undefined;
    const frame = { picture: screen.picture(), text: screen.text() };
    const wait = phase === "prompt" || phase === "input" ? keysTaken : undefined;
    const isSameWait = wait !== undefined && wait === this.#shownInWait;
    this.#shownInWait = wait;
    if (steady && isSameWait && this.#shown && isCursorGoingOut(this.#shown, frame)) return undefined;
    const isNews = !this.#shown || !looksAlike(frame, this.#shown);
    this.#shown = frame;
    this.#shownAt = cycles;
    return isNews ? frame : undefined;
  }

  /** A sound starts with its first audible sample, so that no silence delays it. */
  takeSamples(): Float32Array<ArrayBuffer> | undefined {
    const { sound, cycles, machine } = this.session;
    const seconds = (cycles - this.#heardAt) / (machine.clock ?? 1);
    this.#heardAt = cycles;
    if (!sound || seconds > LONGEST_HEARD) return this.hush();

    const samples = sound.take(SAMPLE_RATE);
    if (samples.length === 0) return undefined;
    const firstAudible = samples.findIndex((sample) => Math.abs(sample) > SILENCE);
    const start = this.#sounding ? 0 : firstAudible;
    this.#sounding = firstAudible >= 0;
    return this.#sounding ? samples.slice(start) : undefined;
  }

  /** For when nobody listens. */
  hush(): undefined {
    this.#sounding = false;
  }

  /** Makes the present frame news again. */
  rewind(): void {
    this.#shown = undefined;
  }
}

function looksAlike(one: Frame, other: Frame): boolean {
  const [these, those] = [one.picture.pixels, other.picture.pixels];
  for (let index = 0; index < these.length; index++) if (these[index] !== those[index]) return false;
  return one.text.every((row, index) => row === other.text[index]);
}

/** Whether no more than a cursor has changed, and that towards the colour that most of the screen has. */
function isCursorGoingOut({ picture: before }: Frame, { picture: after }: Frame): boolean {
  const areas = new Int32Array(before.palette.length);
  const gains = new Int32Array(before.palette.length);
  let changed = 0;
  for (const [index, was] of before.pixels.entries()) {
    const is = after.pixels[index] ?? was;
    areas[was] = (areas[was] ?? 0) + 1;
    if (is === was) continue;
    changed++;
    gains[was] = (gains[was] ?? 0) - 1;
    gains[is] = (gains[is] ?? 0) + 1;
  }
  return changed <= CURSOR_AREA && (gains[areas.indexOf(Math.max(...areas))] ?? 0) > 0;
}
