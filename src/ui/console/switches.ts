import type { Description, RemoteMachine } from "../../worker/index.ts";
import { find } from "../dom.ts";
import type { Speaker } from "../sound/speaker.ts";

/** Caps, the speed and Mute, and what the worker needs to know of them. */
export class Switches {
  readonly #caps = find("#caps", HTMLInputElement);
  readonly #speed = find("#speed", HTMLElement);
  readonly #turbo = find("#turbo", HTMLInputElement);
  readonly #mute = find("#mute", HTMLButtonElement);
  #machine: string | undefined;

  /** `done` is for a click, which has taken the focus from the screen. */
  constructor(machine: RemoteMachine, speaker: Speaker, done: () => void) {
    const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
    const tell = () =>
      machine.configure({
        turbo: this.#turbo.checked,
        audible: !speaker.muted,
        visible: !document.hidden,
        steady: lessMotion.matches,
      });
    lessMotion.addEventListener("change", tell);
    this.#speed.addEventListener("change", tell);
    document.addEventListener("visibilitychange", tell);
    this.#mute.addEventListener("click", () => {
      speaker.muted = !speaker.muted;
      this.#mute.ariaPressed = `${speaker.muted}`;
      tell();
    });
    for (const group of [find("#switches", HTMLElement), this.#speed]) {
      group.addEventListener("click", ({ detail, target }) => {
        if (detail > 0 && !(target instanceof Element && target.closest("select"))) setTimeout(done);
      });
    }
    tell();
  }

  get caps(): boolean {
    return this.#caps.checked;
  }

  /** What typing some text gives, with Caps as it is. */
  cased(text: string): string {
    return this.caps ? text.replace(/\p{Script=Latin}/gu, (letter) => letter.toUpperCase()) : text;
  }

  show({ machine, hasClock, keyLayout }: Description): void {
    this.#speed.hidden = !hasClock;
    if (machine !== this.#machine) this.#caps.checked = !keyLayout?.smallLetters;
    this.#machine = machine;
  }
}
