import { PROGRAMS } from "../src/programs/index.ts";
import { expectAccessible } from "./support/accessibility.ts";
import { atEachSize } from "./support/sizes.ts";
import { expect, test } from "./support/typein.ts";

atEachSize((size) => {
  test("two presses take a newcomer into a game", async ({ typein, page }) => {
    await typein.press("pick a game");
    const pictures = typein.shelf.locator("img");
    await expect(pictures).toHaveCount(PROGRAMS.length + 1);
    await pictures.evaluateAll((all: HTMLImageElement[]) => Promise.all(all.map((each) => each.decode())));
    await page.mouse.move(0, 0);
    await expect(typein.shelf).toHaveScreenshot(`shelf-${size}.png`);
    await expectAccessible(page);

    await typein.shelf.getByRole("button", { name: /^Seabattle Teletype Sweep with sonar/i }).click();
    await typein.expectToEndWith("INSTRUCTIONS (Y/N)?");
    await expect(typein.shelf).toBeHidden();
  });
});

test("every card starts its program on the machine that it names", async ({ typein }) => {
  test.slow();
  for (const [index, { title, machine }] of PROGRAMS.entries()) {
    await typein.press("pick a game");
    await typein.shelf.getByRole("listitem").nth(index).click();
    await expect(typein.machine).toHaveValue(machine);
    const heading = title === "Ceres" ? "MINES OF CERES" : [...title.toUpperCase()].join(" ");
    await expect(typein.log).toContainText(heading);
    await expect(typein.lamp).toHaveText("Asking");
  }
});

test("the keyboard alone opens the shelf, changes tabs and plays", async ({ typein, page }) => {
  const { keyboard } = page;
  await page.getByRole("button", { name: "pick a game" }).press("Enter");
  await expect(typein.shelf.getByRole("button", { name: /^Balloon/ })).toBeFocused();
  await keyboard.press("Shift+Tab");
  await keyboard.press("Shift+Tab");
  await keyboard.press("ArrowRight");
  await expect(page.getByRole("tab", { name: "Ahl’s book", selected: true })).toBeFocused();
  await expect(page.getByRole("searchbox")).toBeVisible();
  for (const key of ["ArrowRight", "Tab", "Tab", "Tab", "Enter"]) await keyboard.press(key);
  await typein.expectToEndWith("ACRES TO BUY?");
  await typein.enter("0");
  await typein.expectToEndWith("ACRES TO SELL?");
});

test("closing the shelf, in any way, returns to the game", async ({ typein, page }) => {
  await typein.run("10 INPUT A", "20 PRINT 2*A: GOTO 10");
  const ways = [() => page.keyboard.press("Escape"), () => typein.press("Close"), () => page.mouse.click(2, 2)];
  for (const [index, close] of ways.entries()) {
    await typein.press("pick a game");
    await expect(typein.shelf).toBeVisible();
    await close();
    await expect(typein.shelf).toBeHidden();
    await typein.enter(`${index}`);
    await typein.expectToEndWith(` ${2 * index}`, "?");
  }
});

test("a double click leaves the shelf open", async ({ typein, page }) => {
  await typein.press("pick a game");
  await expect(typein.shelf).toBeVisible();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(typein.shelf).toBeVisible();
});

test("a listing pasted over the shelf closes it, and loads", async ({ typein }) => {
  await typein.press("pick a game");
  await expect(typein.shelf).toBeVisible();
  await typein.load('10 PRINT "MINE"', "20 END");
  await expect(typein.shelf).toBeHidden();
  await typein.enter("RUN");
  await typein.expectToEndWith("MINE", "READY.");
});

test("Undo brings back the program that a card replaced", async ({ typein }) => {
  await typein.load('10 PRINT "MINE"', "20 END");
  await typein.start("Geowar");
  await expect(typein.notice).toContainText("Undo brings back");
  await typein.press("Undo");
  await typein.press("Run");
  await typein.expectToEndWith("MINE", "READY.");
});

test("the shelf is fetched when it is asked for, and says so if it cannot be", async ({ typein, page }) => {
  typein.tolerate(/ERR_FAILED/);
  await page.route("**/assets/*.js", (route) => route.abort());
  await typein.press("pick a game");
  await expect(page.getByRole("alert")).toContainText("The shelf could not be fetched.");
});

test("a press while the page's code is on its way is not lost", async ({ page }) => {
  let release = () => {};
  const pressed = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/page-*.js", async (route) => {
    await pressed;
    await route.continue();
  });
  await page.goto("./", { waitUntil: "commit" });
  await expect.poll(() => page.workers().length).toBe(1);
  await page.getByRole("button", { name: "pick a game" }).click();
  release();
  await expect(page.getByRole("dialog")).toContainText("Balloon");
});
