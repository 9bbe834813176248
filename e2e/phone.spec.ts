import type { Page } from "@playwright/test";
import { ForeignKeyboard } from "./support/keyboards.ts";
import { atSize } from "./support/sizes.ts";
import { expect, onMachine, test } from "./support/typein.ts";

const WINDOWS = [
  { width: 320, height: 568 },
  { width: 360, height: 640 },
  { width: 390, height: 780 },
  { width: 667, height: 375 },
  { width: 820, height: 1100 },
];
const LANDSCAPE = { width: 760, height: 360 };
const GET = ['10 GET K$:IF K$="" THEN 10', "20 PRINT ASC(K$):GOTO 10"];

const tap = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).tap();

/** Names each control that is cut off or covered, or is too small for a finger, and a screen that does not fit. */
const misfits = (page: Page): Promise<string[]> =>
  page.evaluate(() => {
    const faults = [];
    for (const control of document.querySelectorAll(
      ":is(.masthead, .console, .keypad, .transport) :is(button, select)",
    )) {
      if (!control.checkVisibility()) continue;
      const { left, right, top, bottom, width, height } = control.getBoundingClientRect();
      const name = control.ariaLabel ?? control.textContent.trim();
      if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) faults.push(`${name} is cut off`);
      if (!control.contains(document.elementFromPoint(left + width / 2, top + height / 2)))
        faults.push(`${name} is covered`);
      if (control.closest(".console") && Math.min(width, height) < 44) faults.push(`${name} is small`);
    }
    const [room, text] = ["#screen", ".xterm-screen"].map((part) =>
      document.querySelector(part).getBoundingClientRect(),
    );
    const isWithin = text.left >= room.left && text.right <= room.right + 1 && text.bottom <= room.bottom + 1;
    return isWithin && text.height >= 100 ? faults : [...faults, "the screen does not fit"];
  });

atSize("phone", () => {
  test("every machine fits every window, with Inside open too", async ({ typein, page }) => {
    test.slow();
    const expectToFit = async (state: string) => {
      for (const size of WINDOWS) {
        await page.setViewportSize(size);
        await expect.poll(() => misfits(page), `${state} at ${size.width}`).toEqual([]);
      }
    };
    await expectToFit("Teletype");
    for (const machine of ["VIC-20", "Apple 1", "ZX81", "Spectrum", "C64"]) {
      await typein.pick(machine);
      await expect(page).toHaveURL(new RegExp(machine.replace(/\W/, ""), "i"));
      await typein.press("Break");
      await expectToFit(machine);
    }
    await typein.press("Inside");
    await expect(page.getByRole("button", { name: "Step" })).toBeVisible();
    await expectToFit("Inside");
  });

  test("the field takes curly quotes, words that a keyboard rewrites, and a pasted listing", async ({
    typein,
    page,
  }) => {
    const keys = await ForeignKeyboard.on(page);
    await page.locator("#screen").tap();
    await expect(typein.field).toBeFocused();
    await keys.compose("p", "prnt", "prn", "print");
    await keys.commit("print ");
    await keys.commit("“<”;tab(71);“>”");
    await tap(page, "Return");
    await typein.expectToEndWith('PRINT "<";TAB(71);">"', `<${" ".repeat(70)}>`, "READY.");
    await expect(typein.paper.getByText(/^<\s+>$/)).toBeInViewport({ ratio: 1 });
    await expect(typein.field).toBeFocused();

    await keys.commit(GET.join("\n"));
    await expect(typein.notice).toContainText("2 lines typed in");
  });

  test("a game takes single keys from the field or the on-screen keyboard, until Break", async ({ typein, page }) => {
    await typein.run(...GET);
    await expect(typein.lamp).toHaveText("Running");
    await typein.field.tap();
    await (await ForeignKeyboard.on(page)).commit("a");
    await typein.expectToEndWith(" 65");
    await tap(page, "Keys");
    await tap(page, "B");
    await typein.expectToEndWith(" 65", " 66");
    await tap(page, "Break");
    await typein.expectToEndWith(expect.stringMatching(/^BREAK/), "READY.");
  });

  test("the prompt and the field stay above a soft keyboard that covers the page", async ({ typein, page }) => {
    await typein.answer('for i=1 to 60:print i:next:print "la";"st"');
    await expect(typein.paper).toContainText("LAST");
    // What iOS reports, which Chromium cannot be made to.
    await page.evaluate(() => {
      Object.defineProperties(visualViewport, { height: { value: 400 }, offsetTop: { value: 100 } });
      visualViewport.dispatchEvent(new Event("resize"));
    });
    for (const part of [typein.field, typein.paper.getByText("LAST")]) {
      await expect(async () => {
        const { y, height } = await part.boundingBox();
        expect(y).toBeGreaterThanOrEqual(100);
        expect(y + height).toBeLessThanOrEqual(500);
      }).toPass();
    }
  });

  test("large type folds what is printed and what is being typed, and is remembered", async ({ typein, page }) => {
    const rows = async () => (await typein.paper.locator("> div").allTextContents()).map((row) => row.trim());
    await typein.run('10 INPUT "HOW MANY OF YOUR ACRES DO YOU WISH TO SOW THIS YEAR";A', "20 PRINT A*2");
    await typein.flip("Large type");
    await page.keyboard.type("21");
    await expect(typein.paper).toContainText("YEAR? 21");
    await page.keyboard.press("Enter");
    await expect
      .poll(async () => (await rows()).filter(Boolean).slice(-5))
      .toEqual(["RUN", "HOW MANY OF YOUR ACRES DO YOU WISH TO", "SOW THIS YEAR? 21", "42", "READY."]);
    await typein.openMenu();
    await page.mouse.move(0, 0);
    await expect(page).toHaveScreenshot("phone-large-type.png");
    await page.reload();
    await expect(page.getByLabel("Large type")).toBeChecked();
  });

  onMachine("c64", () => {
    test("the on-screen keyboard has letters, graphics, colours and arrows", async ({ typein, page }) => {
      await typein.run(...GET);
      for (const name of ["Q", "Graphics", "♥", "Colours", "Cyan", "Up", "ABC"]) await tap(page, name);
      await typein.expectToEndWith(" 81", " 211", " 159", " 145");
      await page.mouse.move(0, 0);
      await expect(page).toHaveScreenshot("phone-c64.png");
      await page.setViewportSize(LANDSCAPE);
      await expect(page).toHaveScreenshot("phone-c64-landscape.png");
    });

    test("Paste takes the clipboard, and when that is refused, brings the field", async ({ typein, page, context }) => {
      await page.evaluate((text) => navigator.clipboard.writeText(text), GET.join("\n"));
      await typein.press("Paste");
      await expect(typein.notice).toContainText("2 lines typed in");
      await context.clearPermissions();
      await context.grantPermissions([]);
      await typein.press("Paste");
      await expect(page.getByRole("alert")).toContainText("Paste into the text field");
      await expect(typein.field).toBeVisible();
    });
  });
});

onMachine("vic20", () => {
  test("the masthead and the console each keep to one row at any width", async ({ typein, page }) => {
    await typein.enter("FOR I=0 TO 1 STEP 0:NEXT");
    await expect(typein.lamp).toHaveText("Running");
    for (const width of [704, 768, 860, 1100]) {
      await page.setViewportSize({ width, height: 700 });
      for (const part of [".masthead", ".console"]) {
        await expect
          .poll(async () => (await page.locator(part).boundingBox())?.height, `${part} at ${width}`)
          .toBeLessThan(80);
      }
    }
  });
});
