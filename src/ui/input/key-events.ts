/** What a key event means, on any layout. */

/** The code of every key that an input method takes. Safari marks the one that ends a composition in no other way. */
const TAKEN_BY_INPUT_METHOD = 229;

export const isComposing = (event: KeyboardEvent): boolean =>
  event.isComposing || event.keyCode === TAKEN_BY_INPUT_METHOD;

/** The key's name, with a letter in lower case. On a layout without Latin letters, a letter goes by its place. */
export function shortcutKey({ key, code }: KeyboardEvent): string {
  if (key.length !== 1) return key;
  return (/[ -~]/.test(key) ? key : code.replace(/^Key/, "")).toLowerCase();
}
