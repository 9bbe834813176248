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
  /** Things to pick from, which take the focus. */
  readonly choices?: readonly Choice[];
  readonly actions?: readonly (Action | Link)[];
}

export interface Action {
  readonly label: string;
  perform(): void;
}

/** Opens in a new tab, which leaves the notice and the machine as they are. */
export interface Link {
  readonly label: string;
  readonly href: string;
}

export interface Choice extends Action {
  readonly aside?: string;
  readonly detail?: string;
}

/** The page's own voice: one notice at a time, a progress bar, and one slip that stays while something goes on. */
export class Notices {
  /** An alert announces itself, and in here would be read out twice. */
  readonly #polite = element("div", { ariaLive: "polite" });
  #slip: HTMLElement | undefined;
  #notice: Notice | undefined;
  #standing: HTMLElement | undefined;
  #progress: { slip: HTMLElement; bar: HTMLProgressElement; timer: number } | undefined;

  /** Called when a notice that was in use has gone, so that the focus can be given a home. */
  onClose = () => {};

  constructor(private readonly root: HTMLElement) {
    root.append(this.#polite);
  }

  get isShowing(): boolean {
    return this.#slip?.isConnected ?? false;
  }

  show(notice: Notice): void {
    const isSlight = notice.kind === "passing" && !notice.choices && !notice.details?.length;
    const dismiss = isSlight ? [] : [{ label: "Dismiss", perform() {} }];
    this.clear();
    this.#notice = notice;
    this.#slip = this.#post({ ...notice, actions: [...(notice.actions ?? []), ...dismiss] });
    this.#slip.querySelector<HTMLElement>("menu button")?.focus();
  }

  clear(): void {
    const hadFocus = this.#slip?.contains(document.activeElement);
    this.#slip?.remove();
    if (hadFocus) this.onClose();
  }

  clearPassing(): void {
    if (this.#notice?.kind === "passing") this.clear();
  }

  /** Tells whether there were any to close. */
  closeChoices(): boolean {
    if (!this.isShowing || !this.#notice?.choices) return false;
    this.clear();
    this.onClose();
    return true;
  }

  showStanding(notice: Notice | undefined): void {
    this.#standing?.remove();
    this.#standing = notice && this.#post(notice);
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
      this.#progress = { slip, bar, timer: window.setTimeout(() => this.#polite.append(slip), PROGRESS_DELAY_MS) };
    }
    this.#progress.bar.value = typing.fraction;
  }

  #post({ message, kind, details = [], choices, actions = [] }: Notice): HTMLElement {
    const slip = element("div", { className: "slip", role: kind === "problem" ? "alert" : null });
    slip.append(element("p", {}, message));
    if (details.length > 0) slip.append(detailList(details));
    if (choices)
      slip.append(element("menu", {}, ...choices.map((each) => element("li", {}, this.#button(slip, each)))));
    if (actions.length > 0) slip.append(this.#footer(slip, actions));
    return (slip.role ? this.root : this.#polite).appendChild(slip);
  }

  #footer(slip: HTMLElement, actions: readonly (Action | Link)[]): HTMLElement {
    return element("footer", {}, ...actions.map((each) => ("href" in each ? linkTo(each) : this.#button(slip, each))));
  }

  #button(slip: HTMLElement, { label, aside, detail, perform }: Choice): HTMLElement {
    const onclick = () => {
      slip.remove();
      this.onClose();
      perform();
    };
    const button = element("button", { type: "button", onclick }, label);
    if (aside) button.append(" ", element("small", {}, aside));
    if (detail) button.append(" ", element("em", {}, detail));
    return button;
  }
}

const linkTo = ({ label, href }: Link) => element("a", { href, target: "_blank", rel: "noreferrer" }, label);

function detailList(details: readonly string[]): HTMLElement {
  const shown = details.slice(0, MOST_DETAILS);
  if (details.length > shown.length) shown.push(`And ${details.length - shown.length} more.`);
  return element("ul", { tabIndex: 0, ariaLabel: "Details" }, ...shown.map((detail) => element("li", {}, detail)));
}
