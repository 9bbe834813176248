/** The forty keys of either machine, as the eight rows of five that programs scan. */
import type { Controls } from "../../devices/keyboard.ts";
import { MODIFIER } from "../../devices/registers.ts";
import type { CharacterSet } from "../machine.ts";
import { EDITING } from "./characters.ts";

const SHIFT = "⇧";

/** Each row from bit 0 on. The full stop's place is the Spectrum's symbol shift. */
const ROWS = [`${SHIFT}ZXCV`, "ASDFG", "QWERT", "12345", "09876", "POIUY", "\nLKJH", " .MNB"];

/** The editing keys are shifted digits. */
const SHIFTED = new Map<string, string>([
  [EDITING.edit, "1"],
  [EDITING.left, "5"],
  [EDITING.down, "6"],
  [EDITING.up, "7"],
  [EDITING.right, "8"],
  [EDITING.delete, "0"],
]);

export class KeyMatrix {
  /** The keys that are down for each code. */
  private readonly legends = new Map<number | undefined, string>();

  constructor(characters: CharacterSet) {
    for (const legend of ROWS.join("")) {
      this.legends.set(characters.keyFor(legend), legend).set(characters.keyFor(legend.toLowerCase()), legend);
    }
    for (const [character, digit] of SHIFTED) this.legends.set(characters.keyFor(character), SHIFT + digit);
  }

  /** A 0 bit for each key that is down in the rows which the 0 bits of `selector` choose. */
  read(selector: number, { key, modifiers }: Controls): number {
    const down = (this.legends.get(key) ?? "") + (modifiers & MODIFIER.shift ? SHIFT : "");
    let bits = 0xff;
    for (const [index, row] of ROWS.entries()) {
      if (selector & (1 << index)) continue;
      for (const legend of down) if (row.includes(legend)) bits &= ~(1 << row.indexOf(legend));
    }
    return bits;
  }
}
