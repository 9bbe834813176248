/** Other people's keyboards, as the browser's own input events. Playwright's keyboard is American. */
import type { CDPSession, Page } from "@playwright/test";

export const HELD = { alt: 1, control: 2, shift: 8 } as const;
const TAKEN_BY_INPUT_METHOD = 229;

export class ForeignKeyboard {
  private constructor(private readonly browser: CDPSession) {}

  static async on(page: Page): Promise<ForeignKeyboard> {
    return new ForeignKeyboard(await page.context().newCDPSession(page));
  }

  /** `code` is the key's place, and `key` what the layout makes of it. */
  async strike(code: string, key: string, modifiers = 0): Promise<void> {
    const text = key.length === 1 && modifiers !== HELD.control ? key : undefined;
    const event = { code, key, modifiers, windowsVirtualKeyCode: code.charCodeAt(code.length - 1) };
    await this.browser.send("Input.dispatchKeyEvent", { ...event, type: "keyDown", text });
    await this.browser.send("Input.dispatchKeyEvent", { ...event, type: "keyUp" });
  }

  /** Shows each draft in turn, as an input method does. */
  async compose(...drafts: string[]): Promise<void> {
    for (const text of drafts) {
      const place = { selectionStart: text.length, selectionEnd: text.length };
      await this.#taken("Process", () => this.browser.send("Input.imeSetComposition", { text, ...place }));
    }
  }

  /** Ends a composition, or enters text with none. `key` is the one that did it. */
  async commit(text: string, key = "Process"): Promise<void> {
    await this.#taken(key, () => this.browser.send("Input.insertText", { text }));
  }

  async #taken(key: string, act: () => Promise<unknown>): Promise<void> {
    const event = { key, windowsVirtualKeyCode: TAKEN_BY_INPUT_METHOD };
    await this.browser.send("Input.dispatchKeyEvent", { ...event, type: "rawKeyDown" });
    await act();
    await this.browser.send("Input.dispatchKeyEvent", { ...event, type: "keyUp" });
  }
}
