import { JOYSTICK_KEYS, type Keyboard } from "./keyboard.ts";

const POLL_MS = 16;
/** How far a stick must lean, of 1. */
const LEAN = 0.5;
/** In the standard mapping. */
const BUTTONS = { up: 12, down: 13, left: 14, right: 15, fire: [0, 1, 2, 3] };

/** The keys that a gamepad's state stands for. */
function keysOf({ axes: [x = 0, y = 0], buttons }: Gamepad): string[] {
  const pressed = (button: number) => buttons[button]?.pressed ?? false;
  const keys = {
    ArrowUp: y < -LEAN || pressed(BUTTONS.up),
    ArrowDown: y > LEAN || pressed(BUTTONS.down),
    ArrowLeft: x < -LEAN || pressed(BUTTONS.left),
    ArrowRight: x > LEAN || pressed(BUTTONS.right),
    " ": BUTTONS.fire.some(pressed),
  };
  return Object.entries(keys).flatMap(([name, isDown]) => (isDown ? [name] : []));
}

/** A gamepad is the joystick. On a machine that has none, it is the arrow keys and Space. */
export function watchGamepads(keyboard: Keyboard): void {
  let down: readonly string[] = [];
  let polling: number | undefined;

  function poll(): void {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const now = keyboard.layout ? pads.flatMap(keysOf) : [];
    for (const name of down) if (!now.includes(name)) keyboard.hands.release(`gamepad ${name}`);
    for (const name of now.filter((each) => !down.includes(each))) {
      if (keyboard.layout?.hasJoystick) keyboard.hands.grip(`gamepad ${name}`, { joystick: JOYSTICK_KEYS[name] });
      else keyboard.strike(`gamepad ${name}`, name);
    }
    down = now;
    if (pads.length === 0) clearInterval(polling);
  }

  window.addEventListener("gamepadconnected", () => {
    clearInterval(polling);
    polling = window.setInterval(poll, POLL_MS);
  });
}
