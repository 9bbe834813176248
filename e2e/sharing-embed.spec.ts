import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { test } from "./support/elsewhere.ts";
import { clipboardOf, linkTo } from "./support/sharing.ts";
import { atEachSize } from "./support/sizes.ts";
import { expect } from "./support/typein.ts";

const HTML = { "content-type": "text/html" };
const GAME = ['10 PRINT "THE DOUBLER";CHR$(7)', "20 INPUT N", '30 PRINT "TWICE IS";2*N;CHR$(7)', "40 GOTO 20"];

/** The frame lies below the fold, where taking the focus would scroll the page. */
const blogWith = (frame: string) => `<!doctype html><meta name="viewport" content="width=device-width">
  <link rel="icon" href="data:,"><input aria-label="Search" autofocus><div style="height: 120vh"></div>${frame}`;

function embedIn(page: Page) {
  const frame = page.frameLocator("iframe");
  const press = (name: string) => frame.getByRole("button", { name }).click();
  return { frame, press, screen: frame.locator(".xterm-rows"), inner: () => page.frames()[1] };
}

/** Has each frame note its first attempt to make a sound. */
const spyOnFrames = (page: Page) =>
  page.addInitScript(() => {
    const counting = { construct: (kind, args) => Object.assign(window, { hasSounded: true }) && new kind(...args) };
    window.AudioContext = new Proxy(AudioContext, counting);
  });

atEachSize((size) => {
  test("the copied frame runs in a blog, which it leaves alone until clicked", async ({ typein, page, elsewhere }) => {
    await typein.enter(...GAME);
    await expect(typein.log).toContainText("GOTO 20");
    await typein.press("Share");
    await typein.press("Copy code");
    await expect(page.getByRole("dialog")).toContainText("Copied.");
    await spyOnFrames(page);
    await page.goto(elsewhere.serve("/blog", blogWith(await clipboardOf(page)), HTML));

    const { frame, press, screen, inner } = embedIn(page);
    await expect(frame.locator("#log")).toContainText(/RUN\s*THE DOUBLER\s*\?/);
    await expect(page.getByLabel("Search")).toBeFocused();
    expect(await page.evaluate(() => scrollY)).toBe(0);
    expect(await inner().evaluate(() => "hasSounded" in window)).toBe(false);
    await page.locator("iframe").scrollIntoViewIfNeeded();
    await expect(screen).toContainText("DOUBLER");
    await expect(page.locator("iframe")).toHaveScreenshot(`embed-${size}.png`);

    const scrolled = await page.evaluate(() => scrollY);
    await page.locator("iframe").hover();
    await page.mouse.wheel(0, -40);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeLessThan(scrolled);

    await press("Play");
    if (size === "phone") await frame.getByLabel("Line to type").tap();
    await typein.enter("21");
    await expect(screen).toContainText("TWICE IS 42");
    await inner().waitForFunction(() => "hasSounded" in window);
    await press("Run again");
    await expect(screen).toContainText(/THE DOUBLER\s*\?\s*$/);

    const [full] = await Promise.all([page.context().waitForEvent("page"), frame.getByRole("link").click()]);
    await expect(full.locator("#lamp")).toHaveText("Asking");
    await expect(full.locator("#run")).toBeVisible();
  });

  test("a television fits its frame, and axe finds no fault", async ({ typein, page }) => {
    await page.setViewportSize(size === "phone" ? { width: 360, height: 300 } : { width: 720, height: 520 });
    await page.goto(`./?embed${linkTo("c64", '10 PRINT CHR$(147);"ALIVE IN A BLOG"', "20 GOTO 20")}`);
    await expect(typein.paper).toHaveText(/^ALIVE IN A BLOG\s*$/);
    await expect(page).toHaveScreenshot(`embed-c64-${size}.png`);
    await expectAccessible(page);
    await typein.press("Break");
    await expect(typein.paper).toContainText("BREAK IN 20");
    await expectAccessible(page);
  });
});

test("an embed can neither read the store nor write to it", async ({ typein, page }) => {
  await typein.enter("10 REM MINE", 'SAVE "WORK"');
  await typein.press("Your files");
  await expect(page.getByRole("dialog")).toContainText("WORK");
  await page.goto("./?embed");
  await typein.press("Play");
  await expect(typein.paper).toContainText("READY");
  await typein.enter('LOAD "WORK"', "10 REM THEIRS", 'SAVE "OTHER"', "PRINT 6*7");
  await expect(typein.log).toContainText(/FILE NOT FOUND.*42/);
  await typein.visit("");
  await typein.press("Your files");
  await expect(page.getByRole("dialog").locator("strong")).toHaveText(["MINE", "WORK"]);
});

test("it runs in a sandbox that allows nothing but scripts", async ({ typein, page, elsewhere }) => {
  typein.allow("data:");
  // The test runner's own block on service workers throws in a sandbox.
  typein.tolerate(/service ?worker/i);
  const source = `/?embed&load=${elsewhere.serve("/game.bas", GAME.join("\n"))}&machine=c64`;
  const frame = `<iframe sandbox="allow-scripts" width="640" height="480" src="${source}"></iframe>`;
  await page.goto(elsewhere.serve("/blog", blogWith(frame), HTML));
  const { press, screen } = embedIn(page);
  await press("Play");
  await expect(screen).toContainText(/RUN\s*THE DOUBLER/);
  await typein.enter("21");
  await expect(screen).toContainText("TWICE IS 42");
});
