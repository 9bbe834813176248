import "./shelf.css";
import type { Program } from "../../programs/index.ts";
import { element } from "../dom.ts";
import { cards, type Picks } from "./cards.ts";
import { contents } from "./contents.ts";
import { tabsFor } from "./tabs.ts";

/** Both shelves, over the page. It is kept between visits, so it opens on the tab and the filter that it was left at. */
export class ShelfDialog {
  readonly #dialog = element("dialog", { className: "shelf", ariaLabel: "The shelf" });

  constructor(machines: readonly { name: string; title: string }[], picks: Picks) {
    const play = (program: Program) => {
      this.close();
      picks.play(program);
    };
    const watch = () => {
      this.close();
      picks.watch();
    };
    const ours = element("div", {}, cards(machines, { play, watch }));
    const book = element("div", {}, contents(play));
    const tabs = tabsFor("Shelves", [
      { label: "Our games", panel: ours },
      { label: "Ahl’s book", panel: book },
    ]);
    // The second press of a double click on the page's button may land on Close, or on the backdrop.
    const dismiss = ({ detail }: MouseEvent) => detail > 1 || this.close();
    const close = element("button", { type: "button", className: "close", onclick: dismiss }, "Close");

    const dialog = this.#dialog;
    dialog.append(element("header", {}, element("h2", {}, "The shelf"), tabs, close), ours, book);
    // Its children cover it, so only a press on the backdrop is its own.
    dialog.addEventListener("mousedown", (event) => {
      if (event.target !== dialog) return;
      event.preventDefault();
      dismiss(event);
    });
    document.body.append(dialog);
  }

  /** The focus goes where Return or typing is of most use, unless that would raise a phone's keyboard. */
  show(): void {
    this.#dialog.showModal();
    const first = matchMedia("(pointer: coarse)").matches ? "button" : ":is(input, button)";
    this.#dialog.querySelector<HTMLElement>(`[role="tabpanel"]:not([hidden]) ${first}`)?.focus();
  }

  /** The browser gives the focus back to the screen. */
  close(): void {
    this.#dialog.close();
  }
}
