import "./embed.css";
import { fullPageAddress } from "../address.ts";
import { element, find } from "../dom.ts";

interface EmbedControls {
  runAgain(): void;
  pressBreak(): void;
  focusScreen(): void;
}

/** The page inside another site's frame: the screen, and a bar. It keeps to itself until the reader turns to it. */
export class Embed {
  #isAsleep = true;
  readonly #cover = element("button", { type: "button", className: "cover" }, element("span", {}, "Play"));
  readonly #mute = element("button", { type: "button", ariaPressed: "false" }, "Mute");

  constructor() {
    this.#setAsleep(true);
    document.documentElement.classList.add("framed");
    document.body.classList.add("embedded");
  }

  get isSilent(): boolean {
    return this.#isAsleep || this.#mute.ariaPressed === "true";
  }

  join({ runAgain, pressBreak, focusScreen }: EmbedControls): void {
    const acting = (button: HTMLButtonElement, act = () => {}) => {
      button.addEventListener("click", () => {
        this.#setAsleep(false);
        this.#cover.remove();
        focusScreen();
        act();
      });
      return button;
    };
    const labelled = (label: string) => element("button", { type: "button" }, label);
    const toggleMute = () => {
      this.#mute.ariaPressed = `${this.#mute.ariaPressed !== "true"}`;
    };
    const fullPage = element("a", { href: fullPageAddress(), target: "_blank", rel: "noopener" }, "Open in typein");
    const buttons = [acting(labelled("Run again"), runAgain), acting(labelled("Break"), pressBreak)];
    const bar = element("footer", { className: "embed-bar" }, acting(this.#cover), ...buttons);
    bar.append(acting(this.#mute, toggleMute), fullPage);
    document.body.append(bar);
  }

  /** Nothing that is inert can take the focus, scroll the host page, catch its wheel or speak to a screen reader. */
  #setAsleep(isAsleep: boolean): void {
    this.#isAsleep = isAsleep;
    for (const part of find("main", HTMLElement).children) part.toggleAttribute("inert", isAsleep);
  }
}
