import { expect, test } from "./support/typein.ts";

const QUESTION = /^ WHICH HEIGHT \(1-5\)\?$|^FLY AGAIN/;

/** Reads the last sky off the paper, and names the reachable height with the best wind. */
function bestHeight(lines) {
  const sky = lines.slice(lines.findLastIndex((line) => line.startsWith("HEIGHT")) + 1).slice(0, 5);
  const ballast = Number(lines.at(-2).split("BALLAST:")[1]);
  const levels = sky.map((row) => ({
    height: Number(row[1]),
    wind: row.split(">").length - row.split("<").length,
    hasBalloon: row.includes("(_)"),
  }));
  const ceiling = levels.find((level) => level.hasBalloon).height + ballast;
  return levels.filter((level) => level.height <= ceiling).sort((a, b) => b.wind - a.wind)[0].height;
}

async function fly(typein, hours) {
  for (let hour = 0; ; hour++) {
    await expect
      .poll(async () => (await typein.lines()).filter((line) => /^ WHICH|^FLY/.test(line)))
      .toHaveLength(hour + 1);
    await typein.expectToEndWith(expect.stringMatching(QUESTION));
    const lines = await typein.lines();
    if (hour === hours || lines.at(-1).startsWith("FLY")) return;
    await typein.enter(`${bestHeight(lines)}`);
  }
}

test("a newcomer picks Balloon and flies it to France", async ({ typein }) => {
  await typein.start("Balloon");
  await fly(typein, 8);
  expect(await typein.lines()).toContain("FRANCE! ALL CALAIS TURNS OUT TO CHEER.");
  await typein.enter("no");
  await typein.expectToEndWith("FLY AGAIN (YES OR NO)? NO", "READY.");
});

test("the page in mid-game", async ({ typein, page }) => {
  await typein.start("Balloon");
  await fly(typein, 2);
  await page.mouse.move(0, 0);
  await expect(page).toHaveScreenshot("game.png");
});

test("the page with a notice", async ({ typein, page }) => {
  await typein.load("My first program", '10 PRINT "HELLO"', '20 PRINT "CAFÉ"', "30 GOTO 10");
  await expect(page).toHaveScreenshot("notice.png");
});

test.describe("on a phone", () => {
  // At this width a cell is a whole number of pixels, which no host rounds.
  test.use({ viewport: { width: 380, height: 760 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true });

  test("the page in mid-game", async ({ typein, page }) => {
    await typein.start("Balloon");
    await fly(typein, 2);
    await expect(page).toHaveScreenshot("phone.png", { scale: "device" });
  });
});
