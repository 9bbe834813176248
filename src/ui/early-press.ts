/** The buttons show before the code behind them has come. Gives a way to act on the last that was pressed meanwhile. */
export function holdEarlyPress(): () => void {
  let pressed: HTMLElement | null = null;
  const note = ({ target }: MouseEvent) => {
    // The browser itself opens the menu.
    if (target instanceof Element) pressed = target.closest("button[id]:not([popovertarget])");
  };
  document.addEventListener("click", note);
  return () => {
    document.removeEventListener("click", note);
    pressed?.click();
    pressed = null;
  };
}
