/** The keys of a machine that no ordinary character stands for, as plain data. */

export interface Key {
  /** What it types. */
  readonly code: number;
  /** What a game sees held down, if that is another code. */
  readonly held?: number;
}

/** A key of the on-screen keyboard. It shows its `shape` or its `colour`, or else its name. */
export interface Keycap extends Key {
  readonly name: string;
  /** A glyph, as the font gives it. */
  readonly shape?: readonly number[];
  /** As 0xRRGGBB. */
  readonly colour?: number;
}

export interface KeyLayout {
  /** By the host's key, as browsers name it: "ArrowUp", "Shift+Home", "Control+b". "A" is a capital with Caps off. */
  readonly named: Readonly<Record<string, Key>>;
  /** The pages of the on-screen keyboard, after its letters. */
  readonly pages: readonly { readonly title: string; readonly caps: readonly Keycap[] }[];
  readonly hasJoystick?: boolean;
  /** Whether its programs expect small letters, so that Caps starts off. */
  readonly smallLetters?: boolean;
}

/** Both ends are included. */
export const codesFrom = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);
