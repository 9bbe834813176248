/** The panel is drawn several times a second. What has not changed must stay, with its focus and its selection. */
const drawn = new WeakMap<Element, string>();

/** Fills an element afresh if `data` has changed since it last was. A button keeps the focus by its place. */
export function redraw(parent: Element, data: unknown, children: () => readonly (Node | string)[]): void {
  const key = JSON.stringify(data) ?? "";
  if (drawn.get(parent) === key) return;
  drawn.set(parent, key);
  const buttons = () => [...parent.querySelectorAll("button")];
  const focused = document.activeElement;
  const place = focused instanceof HTMLButtonElement ? buttons().indexOf(focused) : -1;
  parent.replaceChildren(...children());
  if (focused instanceof HTMLElement && place >= 0) {
    (focused.isConnected ? focused : buttons()[place])?.focus({ preventScroll: true });
  }
}

export const setText = (parent: Element, text: string): void => redraw(parent, text, () => [text]);
