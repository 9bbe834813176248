import { JOYSTICK } from "../../devices/keyboard.ts";
import { MODIFIER } from "../../devices/registers.ts";
import type { Key, KeyLayout } from "../../session/index.ts";
import type { RemoteMachine } from "../../worker/index.ts";
import type { Switches } from "../console/switches.ts";
import type { Feeder } from "./feeder.ts";
import { Hands } from "./hands.ts";
import { isComposing, shortcutKey } from "./key-events.ts";
import { CONTROL_CHARACTERS } from "./typing.ts";

/** By the names that browsers give to keys. */
export const JOYSTICK_KEYS: Readonly<Record<string, number>> = {
  ArrowUp: JOYSTICK.up,
  ArrowDown: JOYSTICK.down,
  ArrowLeft: JOYSTICK.left,
  ArrowRight: JOYSTICK.right,
  " ": JOYSTICK.fire,
};
const MODIFIER_KEYS: Readonly<Record<string, number>> = {
  Shift: MODIFIER.shift,
  Alt: MODIFIER.logo,
  Control: MODIFIER.control,
};

/** What typed text cannot tell a machine: its special keys, and which keys are down. */
export class Keyboard {
  layout: KeyLayout | undefined;
  /** Keeps the arrows and Space off the keyboard, for games that would take them for keys as well. */
  joystickOnly = false;
  readonly hands: Hands;

  constructor(
    private readonly machine: RemoteMachine,
    private readonly feeder: Feeder,
    private readonly switches: Switches,
  ) {
    this.hands = new Hands((held) => machine.hold(held));
  }

  /** Follows the host's keyboard while the focus is in `screen`. */
  watch(screen: HTMLElement): void {
    screen.addEventListener("keydown", (event) => this.#keyDown(event), { capture: true });
    // A key comes up under the name that it has by then, so only its place pairs the two events.
    document.addEventListener("keyup", ({ code, key }) => {
      // While Cmd is down, a Mac reports no other key's release.
      if (key === "Meta") this.hands.releaseAll();
      else this.hands.release(code);
    });
    window.addEventListener("blur", () => this.hands.releaseAll());
    document.addEventListener("visibilitychange", () => this.hands.releaseAll());
  }

  /** Types a key and holds it until `finger` is released. A string names one of the host's keys. */
  strike(finger: string, key: Key | string): void {
    const meant = typeof key === "string" ? this.#meaningOf(key) : key;
    if (typeof meant === "string") this.feeder.keys(meant);
    else if (meant) this.feeder.key(meant.code);
    this.#grip(finger, meant, typeof key === "string" ? key : "");
  }

  /** For a key whose release nobody will report. */
  tap(key: Key | string): void {
    this.strike("tap", key);
    this.hands.release("tap");
  }

  #keyDown(event: KeyboardEvent): void {
    if (!this.layout || isComposing(event) || event.metaKey) return;
    const name = this.#nameOf(event);
    const meant = this.#meaningOf(name);
    // A character is left to the terminal, which knows about dead keys and input methods.
    if (typeof meant === "object" || (meant && event.repeat) || this.#onlySteers(name)) {
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) this.strike(event.code, name);
      else if (meant) this.machine.repeat(typeof meant === "string" ? meant : meant.code);
    } else if (!event.repeat) this.#grip(event.code, meant, name);
  }

  #grip(finger: string, meant: Key | string | undefined, name: string): void {
    const key = typeof meant === "object" ? (meant.held ?? meant.code) : meant;
    this.hands.grip(finger, { key, modifiers: MODIFIER_KEYS[name], joystick: JOYSTICK_KEYS[name] });
  }

  /** Ctrl with Alt is AltGr, which types a character. Alt alone belongs to the browser, except on a Mac. */
  #nameOf(event: KeyboardEvent): string {
    const { key, shiftKey, ctrlKey, altKey } = event;
    if (key in MODIFIER_KEYS) return key;
    if (ctrlKey && !altKey) return `Control+${shortcutKey(event)}`;
    if (altKey && key.length > 1) return `Alt+${key}`;
    return shiftKey && this.layout?.named[`Shift+${key}`] ? `Shift+${key}` : key;
  }

  #onlySteers(name: string): boolean {
    return this.joystickOnly && name in JOYSTICK_KEYS && Boolean(this.layout?.hasJoystick);
  }

  #meaningOf(name: string): Key | string | undefined {
    if (this.#onlySteers(name)) return undefined;
    const isCharacter = [...name].length === 1;
    if (isCharacter && this.switches.caps) return this.switches.cased(name);
    return this.layout?.named[name] ?? (isCharacter ? name : CONTROL_CHARACTERS[name]);
  }
}
