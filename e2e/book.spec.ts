/** The second shelf. A server of the test's own stands in for GitHub, with listings of the test's own. */
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { PATIENCE_MS } from "../src/ui/fetching/fetch-file.ts";
import { expectAccessible } from "./support/accessibility.ts";
import { atEachSize } from "./support/sizes.ts";
import { test as base, expect } from "./support/typein.ts";

const GITHUB = "https://raw.githubusercontent.com/";
const LUNAR = /\/coding-horror\/basic-computer-games\/[\da-f]{40}\/59_Lunar_LEM_Rocket\/lunar\.bas$/;

type Reply = (response: ServerResponse) => void;
const reply =
  (status: number, body: string): Reply =>
  (response) =>
    response.writeHead(status, { "access-control-allow-origin": "*" }).end(body);
const LISTING = reply(200, '10 INPUT "FUEL";F\r\n20 PRINT "LEFT";100-F\r\n');

const test = base.extend<{ github: { reply: Reply; readonly asked: string[] } }>({
  github: [
    async ({ context, typein }, use) => {
      const github = { reply: LISTING, asked: [] as string[] };
      const server = createServer((request, response) => {
        github.asked.push(`${request.url}`);
        github.reply(response);
      });
      await once(server.listen(0, "127.0.0.1"), "listening");
      const local = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
      typein.allow(GITHUB);
      await context.route(`${GITHUB}**`, async (route) => {
        const url = route.request().url().replace(GITHUB, local);
        const response = await route.fetch({ url, timeout: 0 }).catch(() => undefined);
        await (response ? route.fulfill({ response }) : route.abort());
      });
      await use(github);
      await context.unrouteAll({ behavior: "ignoreErrors" });
      server.close();
      server.closeAllConnections();
    },
    { auto: true },
  ],
});

async function openBook(typein) {
  await typein.press("pick a game");
  await typein.shelf.getByRole("tab", { name: "Ahl’s book" }).click();
}

async function pickLunar(typein) {
  await openBook(typein);
  await typein.shelf.getByRole("button", { name: /^Lunar/ }).click();
}

atEachSize((size) => {
  test("a listing is found, fetched only once it is picked, and run", async ({ typein, page, github }) => {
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
    expect(github.asked).toEqual([]);

    await page.keyboard.press("Enter");
    await typein.expectToEndWith("FUEL?");
    await expect(typein.machine).toHaveValue("teletype");
    expect(github.asked).toEqual([expect.stringMatching(LUNAR)]);
  });

  test("a missing file is reported, with a link to it", async ({ typein, page, github }) => {
    typein.tolerate(/404/);
    github.reply = reply(404, "404: Not Found");
    await pickLunar(typein);
    const alert = page.getByRole("alert");
    await expect(alert).toContainText("lunar.bas was not loaded. raw.githubusercontent.com has no such file (404).");
    await expect(alert.getByRole("link")).toHaveAttribute("href", LUNAR);
    await expectAccessible(page);
  });
});

const FAILURES: [string, Reply, string][] = [
  ["a refusal", reply(429, "Slow down"), "answered with error 429"],
  ["a dropped connection", (response) => response.destroy(), "could not be reached"],
  ["an error page", reply(200, "<!DOCTYPE html>\n<h1>503 Service Unavailable</h1>"), "a web page with no listing"],
  ["an empty file", reply(200, ""), "It is empty."],
];

for (const [name, failure, cause] of FAILURES) {
  test(`after ${name} the game in play goes on, and Try again works`, async ({ typein, page, github }) => {
    typein.tolerate(/Failed to load resource/);
    await typein.run('10 A=40: INPUT "ADD";B', "20 PRINT A+B");
    await typein.expectToEndWith("ADD?");
    github.reply = failure;
    await pickLunar(typein);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(page.getByRole("alert").getByRole("link")).toHaveAttribute("href", LUNAR);
    await typein.enter("2");
    await typein.expectToEndWith(" 42", "READY.");

    github.reply = LISTING;
    await typein.press("Try again");
    await typein.expectToEndWith("FUEL?");
  });
}

test("being offline is named as the cause", async ({ typein, page, context, github }) => {
  typein.tolerate(/Failed to load resource/);
  await openBook(typein);
  github.reply = (response) => response.destroy();
  await context.setOffline(true);
  await typein.shelf.getByRole("button", { name: /^Lunar/ }).click();
  await expect(page.getByRole("alert")).toContainText("You are offline.");
});

test("a stalled fetch says where it waits, and is given up", async ({ typein, page, github }) => {
  await page.clock.install();
  github.reply = () => {};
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
