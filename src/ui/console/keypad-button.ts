import { find } from "../dom.ts";
import type { Keyboard } from "../input/keyboard.ts";

/** Shows and hides the on-screen keyboard, whose code is fetched when it is first shown. */
export class KeypadButton {
  readonly #button = find("#show-keypad", HTMLButtonElement);
  readonly #keypad = find("#keypad", HTMLElement);
  /** A touch screen has no other way to steer or to press a single key. */
  #wanted = matchMedia("(pointer: coarse)").matches;

  constructor(private readonly keyboard: Keyboard) {
    this.#button.addEventListener("click", () => {
      this.#wanted = !this.#wanted;
      this.refresh();
    });
  }

  /** For when its room is needed. The button brings it back. */
  putAway(): void {
    this.#wanted = false;
    void this.refresh();
  }

  async refresh(): Promise<void> {
    const { layout } = this.keyboard;
    this.#button.hidden = !layout;
    this.#button.ariaPressed = `${this.#wanted}`;
    if (layout && this.#wanted) (await import("../input/keypad.ts")).fillKeypad(this.#keypad, layout, this.keyboard);
    this.#keypad.hidden = !(this.keyboard.layout && this.#wanted);
  }
}
