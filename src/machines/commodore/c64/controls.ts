import { ALL_HIGH, type Pins } from "../../../devices/interface/port.ts";
import type { Keyboard } from "../../../devices/keyboard.ts";
import { KeyMatrix } from "../key-matrix.ts";

const KEYS = `
  delete return right   f7   f1          f3   f5 down
  3      W      A       4    Z           S    E  shift
  5      R      D       6    C           F    T  X
  7      Y      G       8    B           H    U  V
  9      I      J       0    M           K    O  N
  +      P      L       -    .           :    @  ,
  £      *      ;       home right-shift =    ↑  /
  1      ←      control 2    space       logo Q  stop`;

/** How the controls are wired to the first CIA. Listings use either joystick port, so the one stick is in both. */
export function controlPins(keyboard: Keyboard): Pins {
  const matrix = new KeyMatrix(KEYS, keyboard);
  const stick = () => ALL_HIGH & ~keyboard.held.joystick;
  return { a: stick, b: (selects) => stick() & matrix.sense(selects) };
}
