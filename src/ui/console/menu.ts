/** The console's menu. The browser opens and dismisses it, as a popover. */
import { find } from "../dom.ts";

/** As in console.css. */
const NARROW = "(width < 44rem), (height < 30rem)";

export function connectMenu(): void {
  const menu = find("#menu", HTMLElement);
  const opener = find("#show-menu", HTMLElement);
  const close = () => menu.togglePopover(false);
  // Before the button acts, so that the focus is back on the console for a dialog to return it to.
  for (const part of menu.querySelectorAll(":scope > :not(#switches)")) {
    part.addEventListener("click", close, { capture: true });
  }
  document.addEventListener("focusin", ({ target }) => {
    if (target instanceof Node && !target.contains(menu) && !menu.contains(target) && target !== opener) close();
  });
  // The tap that dismisses the menu is not to type a key as well.
  menu.addEventListener("beforetoggle", ({ newState }) => {
    find("#keypad", HTMLElement).inert = newState === "open";
  });
  for (const spare of document.querySelectorAll<HTMLElement>("[data-spare]")) stowWhenNarrow(spare);
}

/** Moves a control that a phone has no room for into the part of the menu that it names. */
function stowWhenNarrow(control: HTMLElement): void {
  const narrow = matchMedia(NARROW);
  const place = new Comment();
  control.before(place);
  function move(): void {
    if (narrow.matches) find(`#${control.dataset.spare}`, HTMLElement).append(control);
    else place.after(control);
  }
  narrow.addEventListener("change", move);
  if (narrow.matches) move();
}
