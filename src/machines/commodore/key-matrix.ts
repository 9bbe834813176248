/** The keyboard as the wires see it: eight lines that a program pulls low, and eight on which it looks for keys. */
import { ALL_HIGH } from "../../devices/interface/port.ts";
import type { Controls } from "../../devices/keyboard.ts";
import { MODIFIER } from "../../devices/registers.ts";

const LINES = 8;
const LETTERS = "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z";

/** For each modifier, the keys that type each run of PETSCII codes. `_` is a code that is typed in another way. */
const CHORDS: Readonly<Record<string, Readonly<Record<number, string>>>> = {
  none: {
    3: "stop",
    13: "return _ _ _ down _ home delete",
    29: "right _ _ space",
    42: `* + , - . / 0 1 2 3 4 5 6 7 8 9 : ; _ = _ _ @ ${LETTERS} _ £ _ ↑ ←`,
    133: "f1 f3 f5 f7",
  },
  shift: {
    33: "1 2 3 4 5 6 7 8 9",
    60: ", _ . /",
    91: ": _ ;",
    131: "stop",
    137: "f1 f3 f5 f7 return _ _ _ down _ home delete",
    157: "right _ _ space",
    169: "£",
    186: "@",
    192: `* ${LETTERS} + _ - ↑`,
    255: "↑",
  },
  logo: {
    129: "1",
    149: "2 3 4 5 6 7 8",
    161: "K I T @ G + M £ _ N Q D Z S P A E R W H J L Y U O _ F C X V B",
    220: "- _ _ *",
  },
  control: { 1: "A B _ D 2 F G H I J K L _ N O P _ 9 _ _ U V W X Y Z _ 3 _ 6 7", 144: "1 _ 0", 156: "5 _ 8 4" },
};

const names = (list: string): string[] => list.trim().split(/\s+/);

/** The keys to hold for each code. */
function chordsByCode(): Map<number, string[]> {
  const chords = new Map<number, string[]>();
  for (const [modifier, runs] of Object.entries(CHORDS)) {
    for (const [first, keys] of Object.entries(runs)) {
      for (const [offset, key] of names(keys).entries()) {
        if (key !== "_") chords.set(Number(first) + offset, [modifier, key]);
      }
    }
  }
  return chords;
}

export class KeyMatrix {
  private readonly chords = chordsByCode();
  private readonly layout: readonly string[];
  /** For each select line, the sense lines that `joinedFor` joins it to. */
  private joins: readonly number[] = [];
  private joinedFor: Controls | undefined;

  /** `layout` names the keys, eight to a select line. A key's place in it is the number that `PEEK(197)` gives. */
  constructor(
    layout: string,
    private readonly keyboard: { readonly held: Controls },
  ) {
    this.layout = names(layout);
  }

  /** The sense lines, given the select lines. A line is low where a held key joins it to one that is. */
  sense(selects: number): number {
    if (this.joinedFor !== this.keyboard.held) this.press(this.keyboard.held);
    let senses = ALL_HIGH;
    for (let line = 0; line < LINES; line++) if (!(selects & (1 << line))) senses &= ~(this.joins[line] ?? 0);
    return senses;
  }

  private press(controls: Controls): void {
    const modifiers = Object.entries(MODIFIER).flatMap(([name, bit]) => (controls.modifiers & bit ? [name] : []));
    const down = new Set([...modifiers, ...(this.chords.get(controls.key) ?? [])]);
    const keysOn = (line: number) => this.layout.slice(LINES * line, LINES * (line + 1));
    this.joins = Array.from({ length: LINES }, (_, line) =>
      keysOn(line).reduce((bits, key, bit) => (down.has(key) ? bits | (1 << bit) : bits), 0),
    );
    this.joinedFor = controls;
  }
}
