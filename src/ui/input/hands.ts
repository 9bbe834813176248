import type { Stroke } from "../../worker/index.ts";

/** A tap lasts at least this long, so that the ROM's scan and a BASIC loop can see it. */
const SHORTEST_HOLD_MS = 100;

/** What one finger holds down. */
export interface Grip {
  readonly key?: Stroke;
  readonly modifiers?: number;
  readonly joystick?: number;
}

/** All that is held down, by whatever means. Of several keys, the machine sees the latest. */
export class Hands {
  readonly #fingers = new Map<string, Grip & { since: number; lifting?: ReturnType<typeof setTimeout> }>();

  constructor(private readonly changed: (held: Required<Grip>) => void) {}

  grip(finger: string, grip: Grip): void {
    this.#forget(finger);
    this.#fingers.set(finger, { ...grip, since: performance.now() });
    this.#tell();
  }

  release(finger: string): void {
    const held = this.#fingers.get(finger);
    if (!held || held.lifting) return;
    const lift = () => {
      this.#forget(finger);
      this.#tell();
    };
    const wait = held.since + SHORTEST_HOLD_MS - performance.now();
    if (wait > 0) held.lifting = setTimeout(lift, wait);
    else lift();
  }

  releaseAll(): void {
    for (const finger of [...this.#fingers.keys()]) this.release(finger);
  }

  #forget(finger: string): void {
    clearTimeout(this.#fingers.get(finger)?.lifting);
    this.#fingers.delete(finger);
  }

  #tell(): void {
    const grips = [...this.#fingers.values()];
    this.changed({
      key: grips.findLast(({ key }) => key !== undefined)?.key ?? 0,
      modifiers: grips.reduce((bits, { modifiers = 0 }) => bits | modifiers, 0),
      joystick: grips.reduce((bits, { joystick = 0 }) => bits | joystick, 0),
    });
  }
}
