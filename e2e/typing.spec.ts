import { expect, test } from "./support/typein.ts";

test("a listing is typed in, mended and run", async ({ typein, page }) => {
  await typein.enter("10 for i=1 to 3", "30 next");
  await page.keyboard.type("20 print i*77");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("ArrowLeft");
  await typein.enter(";", "run");
  await typein.expectToEndWith("20 PRINT I*7;", "RUN", " 7  14  21", "READY.");
  await expect(typein.paper).toContainText("7 14 21");
});

test("Caps starts on, and off lets lower case through", async ({ typein }) => {
  await typein.run("10 INPUT A$", '20 PRINT A$="YES": GOTO 10');
  await typein.enter("yes");
  await typein.expectToEndWith("? YES", "-1", "?");
  await typein.flip("Caps");
  await typein.enter("yes");
  await typein.expectToEndWith("? yes", " 0", "?");
});

test("Run enters a half-typed line, and restarts a program that is asking", async ({ typein, page }) => {
  await page.keyboard.type('10 PRINT "TOP": INPUT A');
  await typein.press("Run");
  await typein.expectToEndWith("RUN", "TOP", "?");
  await typein.press("Run");
  await typein.expectToEndWith("BREAK IN 10", "READY.", "RUN", "TOP", "?");
});

test("GET takes a key without Return", async ({ typein, page }) => {
  await typein.run('10 GET K$: IF K$="" THEN 10', "20 PRINT ASC(K$)");
  await expect(typein.lamp).toHaveText("Running");
  await page.keyboard.press("q");
  await typein.expectToEndWith(" 81", "READY.");
});

test("Tab leaves the screen, and typing finds the way back", async ({ typein, page }) => {
  await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: "Run" })).toBeFocused();
  await typein.enter("PRINT 6*7");
  await typein.expectToEndWith("PRINT 6*7", " 42", "READY.");
});

test("Return still reaches the machine after a click on the background", async ({ typein, page }) => {
  await page.keyboard.type("PRINT 6*7");
  await page.mouse.click(10, 300);
  await page.keyboard.press("Enter");
  await typein.expectToEndWith(" 42", "READY.");
});

test("Ctrl-C copies a selection first, and breaks next", async ({ typein, page }) => {
  await typein.run('10 PRINT "COPY"+"CAT"', "20 GOTO 20");
  const word = await typein.paper.getByText("COPYCAT").boundingBox();
  await page.mouse.dblclick(word.x + 5, word.y + 5);
  await page.keyboard.press("ControlOrMeta+C");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe("COPYCAT");
  await expect(typein.lamp).toHaveText("Running");
  await page.keyboard.press("Control+C");
  await typein.expectToEndWith("BREAK IN 20", "READY.");
});
