import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { expect, test } from "./support/pane.ts";
import { atEachSize } from "./support/sizes.ts";
import { onMachine } from "./support/typein.ts";

const FAULTY = ["From a magazine", "10 DIM H(3):INPUT N", "20 PRINT 1/N", "30 GOTO 99"];

const TAB_ORDER = {
  desktop: {
    console: ["Run", "Break", "Reset", "Keys", "Edit", "Inside", "Share", "Menu"],
    menu: ["Paste", "Open", "Save", "Your files", "Caps", "Large type", "Mute"],
  },
  phone: {
    console: ["Line to type", "Return", "Run", "Break", "Keys", "Edit", "Inside", "Menu"],
    menu: ["Paste", "Open", "Save", "Your files", "Share", "Reset", "Caps", "Large type", "Mute"],
  },
};

/** The focused control's name, marked if nothing shows that it has the focus. The two editors show a cursor. */
const focused = (page: Page): Promise<string> =>
  page.evaluate(() => {
    const control = document.activeElement;
    const name = control.ariaLabel ?? (control.closest("label") ?? control).textContent.trim();
    const shows = control.matches("textarea, [contenteditable]") || getComputedStyle(control).outlineStyle !== "none";
    return shows ? name : `${name} (unmarked)`;
  });

/** Gives the names of all that it passed. */
async function tabTo(page: Page, name: string): Promise<string[]> {
  const passed = [];
  while (passed.at(-1) !== name) {
    expect(passed.length, `Tab passed only ${passed}`).toBeLessThan(30);
    await page.keyboard.press("Tab");
    passed.push(await focused(page));
  }
  return passed;
}

atEachSize((size) => {
  test("axe finds no fault with any machine, the menu or the on-screen keyboard", async ({ typein, page }) => {
    test.slow();
    await expectAccessible(page);
    for (const machine of ["Apple 1", "ZX81", "Spectrum", "C64", "VIC-20"]) {
      await typein.pick(machine);
      await expect(page).toHaveURL(new RegExp(machine.replace(/\W/, ""), "i"));
      await expectAccessible(page);
    }
    if (await page.locator("#keypad").isHidden()) await typein.press("Keys");
    await typein.press("Graphics");
    await expectAccessible(page);
    await typein.openMenu();
    await expectAccessible(page);
  });

  test("axe finds no fault with notices, findings, Inside or Files", async ({ typein, pane, page }) => {
    test.slow();
    await typein.paste("no numbers\nat all");
    await expect(page.getByRole("alert")).toBeVisible();
    await expectAccessible(page);

    await typein.load(...FAULTY);
    await typein.press("Review");
    await expect(pane.root).toContainText("From a magazine");
    await expectAccessible(page);

    await typein.press("Run");
    await typein.enter("0");
    await expect(pane.root.getByRole("alert")).toBeVisible();
    await pane.findings.evaluate((list: HTMLDetailsElement) => Object.assign(list, { open: true }));
    await expectAccessible(page);

    await typein.press("Inside");
    for (const view of ["Variables", "Rewind", "6502"]) {
      await typein.press(view);
      await expect(page.getByRole("group", { name: view })).toContainText(/\d/);
      await expectAccessible(page);
    }

    await typein.press("Your files");
    await expect(page.getByRole("dialog").getByRole("listitem")).toBeVisible();
    await expectAccessible(page);
  });

  test("keys alone reach everything, show where they are, and come back", async ({ typein, pane, page }) => {
    await typein.enter("10 GOTO 10", "RUN");
    expect(await tabTo(page, "Menu")).toEqual(TAB_ORDER[size].console);
    await page.keyboard.press("Enter");
    expect(await tabTo(page, "Mute")).toEqual(TAB_ORDER[size].menu);
    await page.keyboard.press("Escape");
    expect(await focused(page)).toBe("Menu");

    await page.keyboard.press("Enter");
    await tabTo(page, "Your files");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(typein.keyboard).toBeFocused();
    await expect(typein.lamp).toHaveText("Running");

    await tabTo(page, "Edit");
    await page.keyboard.press("Enter");
    await expect(pane.root.getByRole("textbox", { name: "Program" })).toBeFocused();
    await tabTo(page, "Inside");
    await page.keyboard.press("Enter");
    await expect.poll(() => focused(page)).toBe("Pause");
    expect((await tabTo(page, "Break")).join()).not.toContain("unmarked");
    await page.keyboard.press("Space");
    await typein.expectToEndWith("BREAK IN 10", "READY.");
    await expect(typein.keyboard).toBeFocused();
  });

  test("a screen reader is told each thing once", async ({ typein, page }) => {
    // What a screen reader does: it speaks whatever is added, once for each live region that it is in.
    const heard = await page.evaluateHandle(() => {
      const heard: string[] = [];
      const speak = (node: Node) => {
        for (let each = node; each; each = each.parentElement) {
          const isLive = each.ariaLive ? each.ariaLive !== "off" : /log|alert|status/.test(each.role);
          if (isLive) heard.push(node.textContent);
        }
      };
      new MutationObserver((changes) => {
        for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes]))
          if (!node.matches?.("#log div")) speak(node);
      }).observe(document.body, { childList: true, subtree: true });
      return heard;
    });
    const timesHeard = async (words: string) => (await heard.jsonValue()).filter((text) => text.includes(words)).length;

    await typein.paste("no numbers\nat all");
    await expect.poll(() => timesHeard("was not loaded")).toBe(1);
    await typein.run('10 INPUT "NAME";N$', "20 GOTO 20");
    await expect.poll(() => timesHeard("Asking")).toBe(1);
    await page.keyboard.type("ax");
    await typein.expectToEndWith("NAME? AX");
    await page.keyboard.press("Backspace");
    await page.keyboard.press("Enter");
    await typein.expectToEndWith("NAME? A");
    await expect(page.locator("#activity")).toHaveText("Running");
    expect(await Promise.all(["typed in", "NAME?"].map(timesHeard))).toEqual([1, 1]);
  });

  onMachine("c64", () => {
    test("a screen reader can read what is POKEd onto a television", async ({ typein, page }) => {
      await typein.enter("POKE 1984,8:POKE 1985,9");
      await expect(page.getByRole("group", { name: "Text on the screen" })).toHaveText(/HI$/);
    });
  });

  test("with reduced motion, nothing on the page moves", async ({ pane, page }) => {
    const animations = () => page.evaluate(() => document.getAnimations().length);
    await pane.open();
    await expect.poll(animations).toBeGreaterThan(0);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await expect.poll(animations).toBe(0);
  });
});

test.describe("in forced colours, at 200% zoom", () => {
  test.use({ forcedColors: "active", viewport: { width: 640, height: 400 }, deviceScaleFactor: 2 });

  test("the page keeps its shapes, and every control is within reach", async ({ typein, page }) => {
    await typein.enter("PRINT 6*7");
    await expect(typein.paper).toContainText("42");
    await typein.openMenu();
    for (const control of await page.getByRole("button").all()) await expect(control).toBeInViewport({ ratio: 1 });
    await expect(page).toHaveScreenshot("forced-colours.png");
  });
});
