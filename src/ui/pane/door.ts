import type { Update } from "../../worker/index.ts";
import { find } from "../dom.ts";
import type { Inside } from "../inside/inside.ts";
import { setMode } from "../modes.ts";
import * as wording from "../wording.ts";
import type { Page, Pane } from "./pane.ts";

/** From here up, the screen loses nothing by sharing the window. */
const ROOM_FOR_BOTH = "(width >= 75rem)";
/** As in pane.css. */
const BELOW_SCREEN = "(width < 56rem) and (orientation: portrait)";
/** Here the pane and the on-screen keyboard take turns. */
const CRAMPED = `${BELOW_SCREEN}, (height < 36rem), (pointer: coarse) and (width < 75rem)`;

/** Time for the screen to show a paste, which the editor's start would otherwise hold up. */
const SCREEN_FIRST_MS = 100;

async function fetchPane() {
  await new Promise((resolve) => setTimeout(resolve, SCREEN_FIRST_MS));
  return import("./pane.ts");
}

/** Opens and shuts the listing pane. It is all that the page holds of the pane until that is first wanted. */
export class PaneDoor {
  readonly #root = find("#pane", HTMLElement);
  readonly #key = find("#listing", HTMLButtonElement);
  readonly #insideKey = find("#inside", HTMLButtonElement);
  #inside: Inside | undefined;
  #pane: Promise<Pane | undefined> | undefined;
  #wasShut = false;

  constructor(private readonly page: Page) {
    page.feeder.onReview = async (unloaded) => (await this.#open())?.showAccount(unloaded);
    page.feeder.onPrintedPage = async (file) => (await this.#open())?.showPrintedPage(file);
    const cramped = matchMedia(CRAMPED);
    cramped.addEventListener("change", () => this.#shareRoom());
    page.keypadButton.onOpen = () => cramped.matches && this.#setOpen(false);
    // A game needs all of a phone. The pane comes back if the run stops with an error.
    find("#run", HTMLElement).addEventListener("click", () => {
      if (cramped.matches && this.#insideKey.ariaExpanded !== "true") this.#setOpen(false);
    });
    this.#key.addEventListener("click", async () => {
      this.#wasShut = !this.#root.hidden;
      if (this.#wasShut) this.#setOpen(false);
      else (await this.#open())?.focus();
    });
    this.#insideKey.addEventListener("click", () =>
      this.#insideKey.ariaExpanded === "true" ? this.#setInside(false) : this.#lookInside(),
    );
  }

  /** It opens by itself to explain an error, and for a new program if there is room and the user has not shut it. */
  async follow(update: Update): Promise<void> {
    const isWelcome = update.loaded && !this.#wasShut && matchMedia(ROOM_FOR_BOTH).matches;
    (await (update.stopped || isWelcome ? this.#open() : this.#pane))?.follow(update);
  }

  async #open(): Promise<Pane | undefined> {
    this.#pane ??= fetchPane().then(
      ({ Pane }) => new Pane(this.#root, this.page),
      () => {
        this.#pane = undefined;
        this.page.notices.show(wording.unfetched("The editor could not be fetched."));
        return undefined;
      },
    );
    const pane = await this.#pane;
    this.#setOpen(pane !== undefined);
    return pane;
  }

  async #lookInside(): Promise<void> {
    const unfetched = () => void this.page.notices.show(wording.unfetched("The debugger could not be fetched."));
    const [pane, code] = await Promise.all([this.#open(), import("../inside/inside.ts").catch(unfetched)]);
    if (!pane || !code) return;
    this.#inside ??= new code.Inside(this.page.machine, pane.editor, this.page.attend);
    pane.showBelowListing(this.#inside.root);
    this.#setInside(true);
  }

  #setInside(open: boolean): void {
    if (open) this.#inside?.open();
    else this.#inside?.close();
    this.#insideKey.ariaExpanded = `${open}`;
    setMode("with-inside", open);
  }

  #setOpen(open: boolean): void {
    if (!open) this.#setInside(false);
    this.#root.hidden = !open;
    setMode("with-pane", open);
    this.#key.ariaExpanded = `${open}`;
    this.#shareRoom();
  }

  #shareRoom(): void {
    this.page.keypadButton.hasRoom = Boolean(this.#root.hidden) || !matchMedia(CRAMPED).matches;
  }
}
