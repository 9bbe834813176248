import type { Description, Model } from "../../worker/index.ts";
import { element, find } from "../dom.ts";

/** The two menus that name the machine and its memory. */
export class Picker {
  readonly #machine = find("#machine", HTMLSelectElement);
  readonly #memory = find("#memory", HTMLSelectElement);

  /** `byKeys`: the user is stepping through the menu, and needs to keep the focus there. */
  constructor(offers: readonly { name: string; title: string }[], pick: (model: Model, byKeys: boolean) => void) {
    this.#machine.replaceChildren(...offers.map(({ name, title }) => element("option", { value: name }, title)));
    let byKeys = false;
    for (const menu of [this.#machine, this.#memory]) {
      menu.addEventListener("keydown", () => {
        byKeys = true;
      });
      menu.addEventListener("pointerdown", () => {
        byKeys = false;
      });
      menu.addEventListener("change", () => {
        const expansion = (menu === this.#memory && menu.value) || undefined;
        pick({ machine: this.#machine.value, expansion }, byKeys);
      });
    }
  }

  show({ machine, expansion = "", expansions }: Description): void {
    this.#machine.value = machine;
    this.#memory.hidden = expansions.length === 0;
    this.#memory.replaceChildren(
      element("option", { value: "" }, "Unexpanded"),
      ...expansions.map((value) => element("option", { value }, `+${value.toUpperCase()}`)),
    );
    this.#memory.value = expansion;
  }
}
