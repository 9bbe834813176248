import { shapesOf } from "../font.ts";
import { codesFrom, type Key, type Keycap, type KeyLayout } from "../key-layout.ts";
import { petscii } from "./petscii.ts";

const SHIFTED = 128;

const FUNCTION_KEYS = { F1: 133, F2: 137, F3: 134, F4: 138, F5: 135, F6: 139, F7: 136, F8: 140 };
const EDITING_KEYS = { Home: 19, Clear: 147, Insert: 148 };
const OTHER_HOST_KEYS = {
  ArrowUp: 145,
  ArrowDown: 17,
  ArrowLeft: 157,
  ArrowRight: 29,
  Delete: 20,
  "Shift+Home": EDITING_KEYS.Clear,
  "Shift+Backspace": EDITING_KEYS.Insert,
  "Shift+Enter": 141,
};
const SIGNS = { "£": 92, "↑": 94, "←": 95 };
const REVERSE_KEYS = { "Reverse on": 18, "Reverse off": 146 };

/** In the order of the palette. */
const COLOUR_KEYS = {
  ...{ Black: 144, White: 5, Red: 28, Cyan: 159, Purple: 156, Green: 30, Blue: 31, Yellow: 158 },
  ...{ Orange: 129, Brown: 149, Pink: 150, "Dark grey": 151, Grey: 152, "Light green": 153, "Light blue": 154 },
  "Light grey": 155,
};

const capsOf = (keys: Record<string, number>): Keycap[] => Object.entries(keys).map(([name, code]) => ({ name, code }));

function graphicCap(code: number): Keycap {
  const name = petscii.transcribe(Uint8Array.of(code));
  return { name, code, shape: [...shapesOf(name)] };
}

/** `inks` are the colours that the machine can print in. */
export function keyLayout(inks: readonly number[]): KeyLayout {
  const hostKeys = capsOf({ ...FUNCTION_KEYS, ...EDITING_KEYS, ...OTHER_HOST_KEYS });
  const capitals = codesFrom(65, 90).map((code) => ({ name: String.fromCharCode(code), code: code + SHIFTED }));
  const colours = capsOf(COLOUR_KEYS).map((cap, index) => ({ ...cap, colour: inks[index] }));
  return {
    named: Object.fromEntries([...hostKeys, ...capitals].map(({ name, code }): [string, Key] => [name, { code }])),
    pages: [
      { title: "Graphics", caps: codesFrom(161, 223).map(graphicCap) },
      { title: "Colours", caps: [...colours.slice(0, inks.length), ...capsOf(REVERSE_KEYS)] },
      { title: "More", caps: capsOf({ ...FUNCTION_KEYS, ...EDITING_KEYS, ...SIGNS }) },
    ],
    hasJoystick: true,
  };
}
