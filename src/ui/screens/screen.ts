/** What the page needs of any machine's screen. `Output` is what that machine's video device gives. */
export interface Screen<Output> {
  /** Adds to the picture. Never waits: a screen that cannot keep up skips what would have scrolled away unseen. */
  show(output: Output): void;
  /** Starts afresh with the picture of another machine, without ringing its old bells. */
  replace(output: Output): void;
  /** Resolves when the screen is ready for more. */
  caughtUp(): Promise<void>;
  /** Scrolls to where the machine is printing. */
  showLatest(): void;
  focus(): void;
}

/** What any screen tells the page. */
export interface ScreenEvents {
  /** The user typed. Return is "\n" and rubout is "\b". */
  typed(text: string): void;
  /** The same output as plain text: the lines that were finished, and the one that is still open. */
  printed(finished: readonly string[], open: string): void;
  bell(): void;
}
