/** What the whole page is laid out by. Style sheets could tell with `:has()`, but then every printed row would restyle it. */
type Mode = "with-pane" | "with-inside" | "with-keypad" | "with-television" | "large-type" | "in-line" | "in-listing";

export const setMode = (mode: Mode, isOn: boolean): void => void document.body.classList.toggle(mode, isOn);

export function setModeWhileFocused(mode: Mode, part: HTMLElement): void {
  part.addEventListener("focusin", () => setMode(mode, true));
  part.addEventListener("focusout", () => setMode(mode, false));
}
