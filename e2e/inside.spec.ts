import type { Page } from "@playwright/test";
import { atEachSize } from "./support/sizes.ts";
import { expect, test } from "./support/typein.ts";

const SUMS = ["10 DIM H(3)", '20 INPUT "HOW MANY";N', "30 S=S+N:H(1)=N", '40 PRINT "SUM";S', "50 GOTO 20"];

function insideOf(page: Page) {
  const panel = page.getByRole("region", { name: "Inside the program" });
  return {
    panel,
    status: panel.getByRole("status"),
    running: page.locator(".cm-line.running"),
    tallies: page.locator(".tally"),
    key: (name: string | RegExp) => panel.getByRole("button", { name, exact: true }),
  };
}

atEachSize((size) => {
  test("a game under way is held at a breakpoint, stepped, read and let go", async ({ typein, page }) => {
    const { panel, status, running, tallies, key } = insideOf(page);
    await typein.run(...SUMS);
    await typein.enter("5");
    await typein.press("Inside");
    await expect(status).toHaveText("Asking at 20");
    await tallies.nth(2).click();
    await page.locator("#screen").click();
    await typein.enter("7");
    await expect(status).toHaveText("Breakpoint at 30");
    await expect(typein.lamp).toHaveText("Paused");
    await expect(key("S 5")).toBeVisible();

    await page.keyboard.press("F10");
    await expect(running).toHaveText(/^40 /);
    await expect(tallies).toHaveText(["", "", "1", "1", ""]);
    await key("S 12").click();
    await expect(panel.locator(".places p")).toHaveText(["Set in 30", "Read in 30 40"]);
    await key(/^H\(3\)/).click();
    await expect(panel.locator(".elements dd")).toHaveText(["0", "7", "0", "0"]);

    await key("6502").click();
    await expect(panel).toContainText("In translated BASIC");
    await panel.getByLabel("Where to disassemble").fill("nmi");
    await expect(panel.locator(".code")).toContainText("jsr readAttention");

    await typein.press("Inside");
    await expect(typein.log).toContainText("SUM 12");
    await expect(tallies).toHaveCount(0);
  });

  test("rewind takes the paper back to a question from before the panel was opened", async ({ typein, page }) => {
    const { key } = insideOf(page);
    await typein.run(...SUMS);
    await typein.enter("1", "20", "300");
    await expect(typein.paper).toContainText("SUM 321");
    await typein.press("Inside");
    await key("Rewind").click();
    await key(/HOW MANY\? 20$/).click();
    await expect(typein.paper).not.toContainText("SUM 21");
    await typein.enter("4");
    await expect(typein.paper).toContainText("SUM 5");
    await expect(typein.paper).toContainText("SUM 1");
  });

  test("a C64 program is stepped from its start, and stopped by a press in the margin", async ({ typein, page }) => {
    const { status, tallies, key } = insideOf(page);
    await typein.load("10 POKE 53280,0", "20 I=I+1", "30 IF I<3 THEN 20", "40 PRINT I");
    await typein.press("Inside");
    await key("Step").click();
    await expect(status).toHaveText("Paused at 10");
    await tallies.nth(3).click();
    await key("Continue").click();
    await expect(status).toHaveText("Breakpoint at 40");
    await expect(tallies).toHaveText(["1", "3", "3", "1"]);
    await expect(key("I 3")).toBeInViewport();
    await page.mouse.move(0, 0);
    await expect(page.getByRole("complementary")).toHaveScreenshot(`inside-${size}.png`);
  });
});
