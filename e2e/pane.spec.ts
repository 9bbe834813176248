import { expect, test } from "./support/pane.ts";
import { greyPages } from "./support/pdf.ts";

const ARTICLE = `Sums for a rainy day

12 March 1981 was the day that I wrote this, and it still works.

10 PRINT “SUMS”
20 PRINT 6*7
30 PRINT 1+1

Do write in if you like it.`;

test("the pane and the machine stay in step, and no row is lost", async ({ typein, pane, page }) => {
  await typein.enter("10 PRINT 1");
  await pane.open();
  await pane.expectRows("10 PRINT 1");
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type("30 print 3\nnot yet");
  await typein.press("Run");
  await typein.expectToEndWith("10 PRINT 1", "RUN", " 1", " 3", "READY.");

  await typein.enter("20 PRINT 2");
  await pane.expectRows("10 PRINT 1", "20 PRINT 2", "30 PRINT 3", "NOT YET");
  await typein.press("Reset");
  await expect(typein.paper).not.toContainText("RUN");
  await pane.expectRows("10 PRINT 1", "20 PRINT 2", "30 PRINT 3", "NOT YET");
  await typein.press("Undo");
  await pane.expectRows("10 PRINT 1", "20 PRINT 2", "30 PRINT 3", "NOT YET");

  await typein.enter("NEW");
  await pane.expectRows("NOT YET");
  await pane.goTo(10);
  await page.keyboard.press("ControlOrMeta+Z");
  await page.keyboard.press("ControlOrMeta+Enter");
  await typein.expectToEndWith("RUN", " 1", " 2", " 3", "READY.");
});

test("a finding blocks no run, and one click fixes it", async ({ typein, pane }) => {
  await typein.load('10 PRINT "HELLO"', "20 END", "30 PR1NT 7");
  await pane.open();
  await expect(pane.findings).toContainText("1 error");
  await typein.press("Run");
  await typein.expectToEndWith("HELLO", "READY.");
  await pane.findings
    .getByRole("button", { name: /PRINT|1 to I/ })
    .last()
    .click();
  await pane.expectRows('10 PRINT "HELLO"', "20 END", "30 PRINT 7");
  await expect(pane.findings).not.toContainText("error");
});

test("a run that stops is explained at the spot, until one goes well", async ({ typein, pane, page }) => {
  await typein.run("10 A=6: B=A-6", "20 PRINT A/B");
  await expect(pane.root.getByRole("alert")).toContainText(/DIVISION BY ZERO.*In line 20/);
  await expect(pane.root.locator(".spot")).toHaveText("B");
  await pane.goTo(10);
  await page.keyboard.press("End");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("4");
  await typein.press("Run");
  await typein.expectToEndWith("RUN", " 3", "READY.");
  await expect(pane.root.getByRole("alert")).toHaveCount(0);
});

test("renumbering takes the jumps along", async ({ typein, pane }) => {
  await typein.load("1 GOSUB 7", "2 END", "7 PRINT 7: RETURN");
  await pane.open();
  await typein.press("Renumber");
  await pane.root.getByLabel("From").fill("100");
  await typein.press("Renumber the lines");
  await pane.expectRows("100 GOSUB 120", "110 END", "120 PRINT 7: RETURN");
  await typein.press("Run");
  await typein.enter("LIST");
  await typein.expectToEndWith(" 7", "READY.", "LIST", "100 GOSUB 120", "110 END", "120 PRINT 7: RETURN", "READY.");
});

test("a paste is accounted for, and can be overruled", async ({ typein, pane }) => {
  await pane.open();
  await typein.paste(ARTICLE);
  await pane.expectRows('10 PRINT "SUMS"', "20 PRINT 6*7", "30 PRINT 1+1");
  await typein.press("Review");
  await expect(pane.root).toContainText("2 lines kept, 1 changed, 3 left out.");
  await pane.root.getByText("2 kept", { exact: true }).click();
  await pane.root.getByLabel("Overrule line 7").selectOption("Leave out");
  await typein.press("Load it this way");
  await pane.expectRows('10 PRINT "SUMS"', "20 PRINT 6*7");
});

test("a text with no program loads nothing, and shows why", async ({ typein, pane }) => {
  await typein.load("10 PRINT 1", "20 END");
  await typein.paste("My plan\n\n1 Saddle the horse and ride to the town\n2 Ask the sheriff where the gold has gone");
  await expect(typein.notice).toContainText("not loaded");
  await typein.press("See why");
  await expect(pane.root).toContainText("3 lines left out.");
  await typein.press("Program");
  await pane.expectRows("10 PRINT 1", "20 END");
});

test("checksums are off until chosen, or until a text carries them", async ({ typein, pane, page }) => {
  const codes = pane.root.locator(".checksums span");
  await typein.load('10 PRINT "HELLO WORLD!"', "20 A=12");
  await pane.open();
  await expect(codes).toHaveCount(0);
  await pane.root.getByLabel("Checksums").selectOption({ index: 1 });
  await expect(codes).toHaveText(["79", "67"]);

  await pane.goTo(10);
  await page.keyboard.press("ControlOrMeta+A");
  await typein.paste('EE 10 PRINT "HELLO WORLD!"\nMH 20 A=21\nPA 40 PRINT"{CLR}{2 DOWN}HI"');
  await expect(codes).toHaveText(["EE", "KH≠MH", "PA"]);
  await pane.goTo(20);
  await page.keyboard.press("Shift+End");
  await page.keyboard.type("20 A=12");
  await expect(codes).toHaveText(["EE", "MH", "PA"]);
});

test("a picture or a PDF opens to be typed from", async ({ typein, pane, page }) => {
  const canvas = pane.root.locator("canvas");
  const shade = () =>
    canvas.evaluate((each: HTMLCanvasElement) => each.getContext("2d").getImageData(9, 9, 1, 1).data[0]);
  const buffer = await page.locator("h1").screenshot();
  await page.locator("#file").setInputFiles({ name: "photo.png", mimeType: "image/png", buffer });
  await typein.press("Type from it");
  const { width } = await canvas.boundingBox();
  await typein.press("Zoom in");
  expect((await canvas.boundingBox()).width).toBeGreaterThan(1.3 * width);

  await pane.openPrintedPage("issue.pdf", greyPages(0.2, 0.6));
  await expect.poll(shade).toBe(51);
  await pane.root.getByRole("spinbutton", { name: "Page" }).press("ArrowUp");
  await expect.poll(shade).toBe(153);

  await pane.openPrintedPage("notes.txt", Buffer.from("no picture"));
  await expect(pane.root).toContainText("notes.txt was not opened. It is no picture or PDF");
});

test("on a phone the pane is below the screen, until Run", async ({ typein, pane, page }) => {
  await page.setViewportSize({ width: 390, height: 780 });
  await pane.open();
  const [screen, listing] = await Promise.all([page.locator("#screen").boundingBox(), pane.root.boundingBox()]);
  expect(listing).toMatchObject({ x: 0, width: 390 });
  expect(listing.y).toBeCloseTo(screen.y + screen.height, 0);
  await typein.press("Run");
  await expect(pane.root).toBeHidden();
});

test("a file that is dropped on the editor is loaded, and not also written into it", async ({ typein, pane, page }) => {
  await pane.open();
  await page.keyboard.type("5 END");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["10 PRINT 1\n20 END"], "a.bas"));
    return transfer;
  });
  await pane.root.locator(".cm-content").dispatchEvent("drop", { dataTransfer });
  await pane.expectRows("10 PRINT 1", "20 END");
  await typein.press("Undo");
  await pane.expectRows("5 END");
});
