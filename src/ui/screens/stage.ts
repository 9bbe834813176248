import type { Update } from "../../worker/index.ts";
import { setMode } from "../modes.ts";
import { openPaperScreen } from "./paper/paper-screen.ts";
import type { OpenScreen, Screen, ScreenEvents, View } from "./screen.ts";

const openTelevision: OpenScreen = async (parent, events) =>
  (await import("./television/television.ts")).openTelevision(parent, events);

/** Holds whichever screen the machine calls for: paper, or a television. */
export class Stage {
  #screen: Screen | undefined;
  #opener: OpenScreen | undefined;

  constructor(
    private readonly parent: HTMLElement,
    private readonly events: ScreenEvents,
  ) {}

  async setFor({ hasScreen }: { hasScreen: boolean }): Promise<void> {
    const open = hasScreen ? openTelevision : openPaperScreen;
    if (open === this.#opener) return;
    // The old screen goes on taking keys until the new one is there.
    const screen = await open(this.parent, this.events);
    const { activeElement } = document;
    if (activeElement === document.body || this.parent.contains(activeElement)) screen.focus();
    this.#screen?.close();
    this.#screen = screen;
    this.#opener = open;
    setMode("with-television", hasScreen);
  }

  show(update: Update): void {
    this.#screen?.show(update);
  }

  async caughtUp(): Promise<void> {
    await this.#screen?.caughtUp();
  }

  showLatest(): void {
    this.#screen?.showLatest();
  }

  view(): View {
    return this.#screen?.view() ?? { rows: [] };
  }

  /** Gives the screen the keys again, at the place where they will appear. */
  attend(): void {
    this.showLatest();
    this.#screen?.focus();
  }
}
