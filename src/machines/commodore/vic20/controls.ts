/** How the VIC-20's keyboard and joystick are wired to its two VIAs. */
import { ALL_HIGH, type Pins } from "../../../devices/interface/port.ts";
import { JOYSTICK, type Keyboard } from "../../../devices/keyboard.ts";
import { KeyMatrix } from "../key-matrix.ts";

const KEYS = `
  1       3     5 7 9 + £           delete
  ←       W     R Y I P *           return
  control A     D G J L ;           right
  stop    shift X V N , /           down
  space   Z     C B M . right-shift f1
  logo    S     F H K : =           f3
  Q       E     T U O @ ↑           f5
  2       4     6 8 0 - home        f7`;

/** The pins of the first VIA's port A. The serial bus is idle, with its clock low. */
const PIN = { serialClock: 1, up: 4, down: 8, left: 0x10, fire: 0x20 } as const;
const DIRECTIONS = ["up", "down", "left", "fire"] as const;
/** No pin was left there for this one, so it shares the keyboard's last select line. */
const RIGHT_PIN = 0x80;

export const firstViaPins = (keyboard: Keyboard): Pins => ({
  a() {
    let low: number = PIN.serialClock;
    for (const direction of DIRECTIONS) if (keyboard.held.joystick & JOYSTICK[direction]) low |= PIN[direction];
    return ALL_HIGH & ~low;
  },
});

export function secondViaPins(keyboard: Keyboard): Pins {
  const matrix = new KeyMatrix(KEYS, keyboard);
  return {
    a: (selects) => matrix.sense(selects),
    b: () => (keyboard.held.joystick & JOYSTICK.right ? ALL_HIGH & ~RIGHT_PIN : ALL_HIGH),
  };
}
