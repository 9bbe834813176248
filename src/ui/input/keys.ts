/** Keys that work wherever the focus is. */
import { isComposing, shortcutKey } from "./key-events.ts";

export function watchKeys({ pressBreak, focusScreen }: { pressBreak(): void; focusScreen(): void }): void {
  document.addEventListener(
    "keydown",
    (event) => {
      if (isComposing(event) || document.querySelector("dialog:modal")) return;
      if (event.key === "Escape" && document.querySelector(":popover-open")) return;
      if (event.key === "Escape" || (isControlC(event) && !hasSelection(event.target))) {
        event.preventDefault();
        event.stopPropagation();
        pressBreak();
      } else if (isStrayCharacter(event)) focusScreen();
    },
    { capture: true },
  );
  // A click on the background would otherwise leave Return and Backspace with nowhere to go.
  document.addEventListener("click", ({ target }) => {
    const isControl = target instanceof Element && target.closest("a, button, input, label, select");
    if (!isControl && document.activeElement === document.body && !hasSelection(null)) focusScreen();
  });
}

function isControlC(event: KeyboardEvent): boolean {
  return shortcutKey(event) === "c" && event.ctrlKey && !event.altKey && !event.shiftKey;
}

/** A screen keeps its selection to itself, and says so with an attribute. */
function hasSelection(target: EventTarget | null): boolean {
  if (target instanceof HTMLInputElement && target.selectionStart !== target.selectionEnd) return true;
  const screen = target instanceof Element && target.closest<HTMLElement>("[data-selected]");
  if (screen) return screen.dataset.selected === "true";
  return Boolean(getSelection()?.toString());
}

/** Typed with the focus on something that takes no text. Space is left to press a button. Ctrl with Alt is AltGr. */
function isStrayCharacter({ key, target, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  const takesText = target instanceof Element && target.matches("textarea, input:not([type]), [contenteditable]");
  return !takesText && /^(\S|Dead)$/u.test(key) && (!ctrlKey || altKey) && !metaKey;
}
