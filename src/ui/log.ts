import { element } from "./dom.ts";

const LINES_KEPT = 300;

/** The latest output as page text, for screen readers, which cannot see into xterm.js. */
export class Log {
  #open = element("div");

  constructor(private readonly root: HTMLElement) {
    root.append(this.#open);
  }

  add(finished: readonly string[], open: string): void {
    for (const line of finished.slice(-LINES_KEPT)) {
      this.#setOpenLine(line);
      this.#open = this.root.appendChild(element("div"));
    }
    this.#setOpenLine(open);
    for (let excess = this.root.childElementCount - LINES_KEPT; excess > 0; excess--) this.root.firstChild?.remove();
  }

  /** For the echo of a long paste, which nobody wants read out. */
  hush(isHushed: boolean): void {
    this.root.ariaLive = isHushed ? "off" : "polite";
  }

  clear(): void {
    this.#open = element("div");
    this.root.replaceChildren(this.#open);
  }

  /** Adds only what is new, so that a prompt is not read out again with every key or rubout of the answer. */
  #setOpenLine(line: string): void {
    while (!line.startsWith(this.#open.textContent)) this.#open.lastChild?.remove();
    const added = line.slice(this.#open.textContent.length);
    if (added) this.#open.append(added);
  }
}
