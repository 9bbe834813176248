import type { Update } from "../../worker/index.ts";

/** What a screen shows at one moment. */
export interface View {
  readonly rows: readonly string[];
  /** A television's picture, and how much wider than tall its pixels are. */
  readonly tube?: { readonly canvas: HTMLCanvasElement; readonly pixelAspect: number };
}

/** What the page needs of any machine's screen. */
export interface Screen {
  /** Never waits: a screen that cannot keep up skips what nobody would have seen. */
  show(update: Update): void;
  /** Resolves when the screen is ready for more. */
  caughtUp(): Promise<void>;
  /** Scrolls to where the machine is printing. */
  showLatest(): void;
  view(): View;
  focus(): void;
  close(): void;
}

/** What any screen tells the page. */
export interface ScreenEvents {
  /** The user typed. Return is "\n" and rubout is "\b". */
  typed(text: string): void;
  /** The output as plain text: the lines that were finished, and the one that is still open. */
  printed(finished: readonly string[], open: string): void;
  bell(): void;
}

export type OpenScreen = (parent: HTMLElement, events: ScreenEvents) => Promise<Screen>;
