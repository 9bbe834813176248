import type { Page } from "@playwright/test";
import { atEachSize } from "./support/sizes.ts";
import { expect, onMachine, test } from "./support/typein.ts";

/** A browser under test never hides a tab. So this tells the page that it has, and holds back its timers and frames. */
async function hide(page: Page): Promise<() => Promise<void>> {
  const show = await page.evaluateHandle(async () => {
    const setHidden = (value: boolean) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    };
    setHidden(true);
    const real = { setTimeout, requestAnimationFrame };
    const held = [];
    const hold = (act) => -held.push(act);
    Object.assign(self, { setTimeout: hold, requestAnimationFrame: hold });
    return () => {
      Object.assign(self, real);
      setHidden(false);
      for (const act of held) act(performance.now());
    };
  });
  return () => show.evaluate((show) => show());
}

const REMARKS = Array.from({ length: 400 }, (_, index) => `${index + 100} REM A LINE THAT TAKES SOME TYPING`);

atEachSize(() => {
  test("in a hidden tab a long paste finishes, and its program runs to the end", async ({ typein, page }) => {
    const show = await hide(page);
    await typein.paste(["10 FOR I=1 TO 3000:PRINT I:NEXT:PRINT 6*7:END", ...REMARKS].join("\n"));
    await expect.poll(() => typein.notice.allTextContents()).toEqual([expect.stringContaining("401 lines typed in")]);
    await typein.enter("RUN");
    await typein.expectToEndWith(" 3000", " 42", "READY.");
    await show();
    await expect(typein.paper).toContainText("3000 42");
  });
});

onMachine("c64", () => {
  test("in a hidden tab keys are let go, and the picture waits for the return", async ({ typein, page }) => {
    await typein.run("10 IF PEEK(197)=64 THEN 10", '20 PRINT "HE";"LD"', "30 IF PEEK(197)<64 THEN 30", "40 PRINT 6*7");
    await expect(typein.lamp).toHaveText("Running");
    await page.keyboard.down("a");
    await expect(typein.paper).toContainText("HELD");
    const show = await hide(page);
    await expect.poll(() => typein.lines()).toContain(" 42");
    await show();
    await expect(typein.paper).toContainText("42");
  });
});
