import { element } from "./dom.ts";

/** More details than this are counted, not listed: they would bury the message. */
const MOST_DETAILS = 200;
/** Anything quicker than this is over before a progress bar could be read. */
const PROGRESS_DELAY_MS = 200;

export interface Notice {
  readonly message: string;
  /** `passing` goes when the user carries on. The others stay until dismissed or replaced. */
  readonly kind: "passing" | "lasting" | "problem";
  readonly details?: readonly string[];
  readonly action?: Action;
}

interface Action {
  readonly label: string;
  perform(): void;
}

/** The page's own voice: one notice at a time, and a progress bar. */
export class Notices {
  #slip: HTMLElement | undefined;
  #passing = false;
  #progress: { slip: HTMLElement; bar: HTMLProgressElement; timer: number } | undefined;

  /** Called when a button has removed its own notice, so that the focus can be given a home. */
  onClose = () => {};

  constructor(private readonly root: HTMLElement) {}

  show({ message, kind, details = [], action }: Notice): void {
    const slip = element("div", { className: "slip", role: kind === "problem" ? "alert" : "status" });
    slip.append(element("p", {}, message));
    if (details.length > 0) slip.append(detailList(details));
    const actions = action ? [action] : [];
    if (kind !== "passing") actions.push({ label: "Dismiss", perform() {} });
    if (actions.length > 0) slip.append(this.#footer(slip, actions));

    this.clear();
    this.#slip = this.root.appendChild(slip);
    this.#passing = kind === "passing";
  }

  clear(): void {
    this.#slip?.remove();
  }

  clearPassing(): void {
    if (this.#passing) this.clear();
  }

  showProgress(typing: { fraction: number; cancel(): void } | undefined): void {
    if (!typing) {
      clearTimeout(this.#progress?.timer);
      this.#progress?.slip.remove();
      this.#progress = undefined;
      return;
    }
    if (!this.#progress) {
      const bar = element("progress", { ariaLabel: "Typed so far" });
      const slip = element("div", { className: "slip" }, element("p", {}, "Typing it in…"), bar);
      slip.append(this.#footer(slip, [{ label: "Cancel", perform: typing.cancel }]));
      this.#progress = { slip, bar, timer: window.setTimeout(() => this.root.append(slip), PROGRESS_DELAY_MS) };
    }
    this.#progress.bar.value = typing.fraction;
  }

  #footer(slip: HTMLElement, actions: readonly Action[]): HTMLElement {
    const buttons = actions.map(({ label, perform }) => {
      const onclick = () => {
        slip.remove();
        this.onClose();
        perform();
      };
      return element("button", { type: "button", onclick }, label);
    });
    return element("footer", {}, ...buttons);
  }
}

function detailList(details: readonly string[]): HTMLElement {
  const shown = details.slice(0, MOST_DETAILS);
  if (details.length > shown.length) shown.push(`And ${details.length - shown.length} more.`);
  return element("ul", { tabIndex: 0 }, ...shown.map((detail) => element("li", {}, detail)));
}
