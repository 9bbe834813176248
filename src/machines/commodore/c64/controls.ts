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

/** The select lines but the last, which stays selected between scans. */
const SCANNING_LINES = 0x7f;

/**
 * How the controls are wired to the first CIA. Listings use either joystick port, so the one stick is in both.
 * Port B is also the keyboard's, and the stick stands aside during a scan: a cursor key may be pushing it.
 */
export function controlPins(keyboard: Keyboard): Pins {
  const matrix = new KeyMatrix(KEYS, keyboard);
  const stick = () => ALL_HIGH & ~keyboard.held.joystick;
  return { a: stick, b: (selects) => matrix.sense(selects) & (isScan(selects) ? ALL_HIGH : stick()) };
}

/** A scan pulls just one line low. */
function isScan(selects: number): boolean {
  const low = ALL_HIGH & ~selects;
  return (low & SCANNING_LINES) !== 0 && (low & (low - 1)) === 0;
}
