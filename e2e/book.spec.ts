/** The second shelf. A server of the test's own stands in for GitHub, with listings of the test's own. */
import { PATIENCE_MS } from "../src/ui/fetching/fetch-file.ts";
import { expectAccessible } from "./support/accessibility.ts";
import { type Answer, OPEN_TO_ALL, test } from "./support/elsewhere.ts";
import { atEachSize } from "./support/sizes.ts";
import { expect } from "./support/typein.ts";

const GITHUB = "https://raw.githubusercontent.com/";
const LUNAR = /\/coding-horror\/basic-computer-games\/[\da-f]{40}\/59_Lunar_LEM_Rocket\/lunar\.bas$/;

const reply =
  (status: number, body: string): Answer =>
  (response) =>
    response.writeHead(status, OPEN_TO_ALL).end(body);
const LISTING = reply(200, '10 INPUT "FUEL";F\r\n20 PRINT "LEFT";100-F\r\n');

/** Whichever file is asked for, the test's server answers from here. */
const PATH = "/listing";

test.beforeEach(async ({ context, typein, elsewhere }) => {
  const url = elsewhere.answer(PATH, LISTING);
  typein.allow(GITHUB);
  await context.route(`${GITHUB}**`, async (route) => {
    const headers = { "x-asked-for": route.request().url() };
    const response = await route.fetch({ url, headers, timeout: 0 }).catch(() => undefined);
    await (response ? route.fulfill({ response }) : route.abort());
  });
});

test.afterEach(({ context }) => context.unrouteAll({ behavior: "ignoreErrors" }));

async function openBook(typein) {
  await typein.press("pick a game");
  await typein.shelf.getByRole("tab", { name: "Ahl’s book" }).click();
}

async function pickLunar(typein) {
  await openBook(typein);
  await typein.shelf.getByRole("button", { name: /^Lunar/ }).click();
}

atEachSize((size) => {
  test("a listing is found, fetched only once it is picked, and run", async ({ typein, page, elsewhere }) => {
    await typein.pick("C64");
    await expect(typein.canvas).toBeVisible();
    await openBook(typein);
    await expect(typein.shelf.getByRole("status")).toHaveText("102 listings");
    await page.mouse.move(0, 0);
    await expect(typein.shelf).toHaveScreenshot(`book-${size}.png`);

    await page.getByRole("searchbox").fill("zork");
    await expect(typein.shelf.getByRole("status")).toHaveText("Nothing matches");
    await page.getByRole("searchbox").fill("moon");
    await expect(typein.shelf.getByRole("listitem")).toHaveText([/^Lunar/, /^LEM/, /^Rocket/]);
    await expectAccessible(page);
    await page.keyboard.press("Enter");
    await expect(typein.shelf.getByRole("button", { name: /^Lunar/ })).toBeFocused();
    expect(elsewhere.requests).toEqual([]);

    await page.keyboard.press("Enter");
    await typein.expectToEndWith("FUEL?");
    await expect(typein.machine).toHaveValue("teletype");
    expect(elsewhere.requests.map(({ headers }) => headers["x-asked-for"])).toEqual([expect.stringMatching(LUNAR)]);
  });

  test("a missing file is reported, with a link to it", async ({ typein, page, elsewhere }) => {
    typein.tolerate(/404/);
    elsewhere.answer(PATH, reply(404, "404: Not Found"));
    await pickLunar(typein);
    const alert = page.getByRole("alert");
    await expect(alert).toContainText("lunar.bas was not loaded. raw.githubusercontent.com has no such file (404).");
    await expect(alert.getByRole("link")).toHaveAttribute("href", LUNAR);
    await expectAccessible(page);
  });
});

const FAILURES: [string, Answer, string][] = [
  ["a refusal", reply(429, "Slow down"), "answered with error 429"],
  ["a dropped connection", (response) => response.destroy(), "could not be reached"],
  ["an error page", reply(200, "<!DOCTYPE html>\n<h1>503 Service Unavailable</h1>"), "a web page with no listing"],
  ["an empty file", reply(200, ""), "It is empty."],
];

for (const [name, failure, cause] of FAILURES) {
  test(`after ${name} the game in play goes on, and Try again works`, async ({ typein, page, elsewhere }) => {
    typein.tolerate(/Failed to load resource/);
    await typein.run('10 A=40: INPUT "ADD";B', "20 PRINT A+B");
    await typein.expectToEndWith("ADD?");
    elsewhere.answer(PATH, failure);
    await pickLunar(typein);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(page.getByRole("alert").getByRole("link")).toHaveAttribute("href", LUNAR);
    await typein.enter("2");
    await typein.expectToEndWith(" 42", "READY.");

    elsewhere.answer(PATH, LISTING);
    await typein.press("Try again");
    await typein.expectToEndWith("FUEL?");
  });
}

test("being offline is named as the cause", async ({ typein, page, context, elsewhere }) => {
  typein.tolerate(/Failed to load resource/);
  await openBook(typein);
  elsewhere.answer(PATH, (response) => response.destroy());
  await context.setOffline(true);
  await typein.shelf.getByRole("button", { name: /^Lunar/ }).click();
  await expect(page.getByRole("alert")).toContainText("You are offline.");
});

test("a stalled fetch says where it waits, and is given up", async ({ typein, page, elsewhere }) => {
  await page.clock.install();
  elsewhere.answer(PATH, () => {});
  await pickLunar(typein);
  await expect(typein.notice).toContainText("raw.githubusercontent.com");
  await page.clock.fastForward(PATIENCE_MS);
  await expect(page.getByRole("alert")).toContainText("did not send it within");
});

test("the book opens again where it was left, ready for typing", async ({ typein, page }) => {
  await openBook(typein);
  await page.getByRole("searchbox").fill("tic");
  await page.keyboard.press("Escape");
  await typein.press("pick a game");
  await expect(page.getByRole("searchbox")).toBeFocused();
  await expect(page.getByRole("searchbox")).toHaveValue("tic");
});
