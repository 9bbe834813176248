import { find, isTouchScreen } from "../dom.ts";
import type { Keyboard } from "../input/keyboard.ts";
import { setMode } from "../modes.ts";
import type { Notices } from "../notices.ts";
import { unfetched } from "../wording.ts";

/** Shows and hides the on-screen keyboard, whose code is fetched when it is first shown. */
export class KeypadButton {
  /** Called when the user asks for it, so that whatever has its room can give way. */
  onOpen = () => {};
  readonly #button = find("#show-keypad", HTMLButtonElement);
  readonly #keypad = find("#keypad", HTMLElement);
  #choice: boolean | undefined;
  #hasRoom = true;

  constructor(
    private readonly keyboard: Keyboard,
    private readonly notices: Notices,
  ) {
    this.#button.addEventListener("click", () => {
      this.#choice = !this.#isWanted;
      if (this.#choice) this.onOpen();
      void this.refresh();
    });
  }

  /** It is put away while its room is needed, and comes back afterwards. */
  set hasRoom(hasRoom: boolean) {
    if (hasRoom === this.#hasRoom) return;
    this.#hasRoom = hasRoom;
    void this.refresh();
  }

  /** Leaves the text field in its place. */
  putAway(): void {
    this.#choice = false;
    void this.refresh();
  }

  async refresh(): Promise<void> {
    if (this.#isWanted) await this.#fill();
    this.#button.ariaExpanded = `${this.#isWanted}`;
    this.#keypad.hidden = !this.#isWanted;
    setMode("with-keypad", this.#isWanted);
  }

  /** A touch screen has no other way to steer. A machine with no keys of its own does better with the text field. */
  get #isWanted(): boolean {
    return this.#hasRoom && (this.#choice ?? (Boolean(this.keyboard.layout) && isTouchScreen()));
  }

  async #fill(): Promise<void> {
    const code = await import("../input/keypad.ts").catch(() => undefined);
    if (code) return code.fillKeypad(this.#keypad, this.keyboard);
    this.#choice = false;
    this.notices.show(unfetched("The on-screen keyboard could not be fetched."));
  }
}
