import type { Locator, Page } from "@playwright/test";
import { test as base, expect } from "./typein.ts";

/** The listing pane as a user works it. */
class Pane {
  readonly root: Locator;
  readonly findings: Locator;

  constructor(private readonly page: Page) {
    this.root = page.getByRole("complementary", { name: "Listing" });
    this.findings = this.root.locator(".findings");
  }

  async open(): Promise<void> {
    await this.page.getByRole("button", { name: "Edit", exact: true }).click();
    await expect(this.root.getByRole("textbox", { name: "Program" })).toBeFocused();
  }

  async goTo(line: number): Promise<void> {
    await this.root.getByLabel("Go to line").fill(`${line}`);
    await this.page.keyboard.press("Enter");
  }

  async expectRows(...rows: string[]): Promise<void> {
    const shown = this.root.locator(".cm-line:not(:has(.cm-placeholder))");
    await expect.poll(async () => (await shown.allTextContents()).filter(Boolean)).toEqual(rows);
  }

  async openPrintedPage(name: string, buffer: Buffer): Promise<void> {
    const chooser = this.page.waitForEvent("filechooser");
    await this.root.getByRole("button", { name: "Printed page" }).click();
    await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer });
  }
}

export const test = base.extend<{ pane: Pane }>({
  pane: ({ page, typein: _visited }, use) => use(new Pane(page)),
});

export { expect };
