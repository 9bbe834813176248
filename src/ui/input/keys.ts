/** Keys that work wherever the focus is. */

export function watchKeys({ pressBreak, focusScreen }: { pressBreak(): void; focusScreen(): void }): void {
  document.addEventListener(
    "keydown",
    (event) => {
      if (event.isComposing || document.querySelector("dialog:modal")) return;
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

/** On a layout without Latin letters, the key goes by its place. */
function isControlC({ key, code, ctrlKey, altKey, shiftKey }: KeyboardEvent): boolean {
  const isC = /^[ -~]$/.test(key) ? key.toLowerCase() === "c" : code === "KeyC";
  return isC && ctrlKey && !altKey && !shiftKey;
}

/** A screen keeps its selection to itself, and says so with an attribute. */
function hasSelection(target: EventTarget | null): boolean {
  if (target instanceof HTMLInputElement && target.selectionStart !== target.selectionEnd) return true;
  const screen = target instanceof Element && target.closest<HTMLElement>("[data-selected]");
  if (screen) return screen.dataset.selected === "true";
  return Boolean(getSelection()?.toString());
}

/** Typed with the focus on something that takes no text. Space is left to press a button. */
function isStrayCharacter({ key, target, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const takesText = target instanceof Element && target.matches("textarea, input:not([type]), [contenteditable]");
  return !takesText && /^\S$/u.test(key) && !ctrlKey && !metaKey;
}
