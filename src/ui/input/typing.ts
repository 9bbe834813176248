/** Typed text, taken from the browser's own text input: only that knows every layout, dead key and input method. */
import { isComposing } from "./key-events.ts";

export const CONTROL_CHARACTERS: Readonly<Record<string, string>> = { Enter: "\n", Backspace: "\b" };

/** What Chinese and Japanese input methods make of the keys for BASIC's signs. */
const SIGN_KEYS: Readonly<Record<string, string>> = { "、": ",", "。": ".", ー: "-", "・": "/", "《": "<", "》": ">" };

/** Gives back the keys that were pressed for signs that no machine has. A dead `^` and a digit make a superscript. */
export const asKeyed = (text: string): string =>
  text
    .replace(/[⁰¹²³⁴-⁹]+/g, (power) => `^${power.normalize("NFKC")}`)
    .replace(/[^ -~]/g, (sign) => SIGN_KEYS[sign] ?? sign);

/** Passes on each piece of text once it is finished, and keeps the field empty. */
export function watchTyping(field: HTMLTextAreaElement, typed: (text: string) => void): void {
  function finish(text: string | null): void {
    field.value = "";
    if (text) typed(asKeyed(text));
  }

  // A dialog that closes gives back the focus without the caret, and then nothing could be typed.
  field.addEventListener("focus", () => field.select());
  field.addEventListener("compositionend", ({ data }) => finish(data));
  field.addEventListener("input", (event) => {
    if (event instanceof InputEvent && event.inputType === "insertText" && !event.isComposing) finish(event.data);
  });
  field.addEventListener("keydown", (event) => {
    const character = CONTROL_CHARACTERS[event.key];
    if (!character || isComposing(event) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    finish(character);
  });
}
