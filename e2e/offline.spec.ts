import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { build } from "vite";
import { Host } from "./support/host.ts";
import { test as base, expect } from "./support/pane.ts";
import { greyPages } from "./support/pdf.ts";
import { atEachSize } from "./support/sizes.ts";

const SITE = "dist/web";

const test = base.extend<{ host: Host }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern.
  host: async ({}, use) => {
    const host = new Host();
    await host.start();
    host.publish(SITE, "one");
    await use(host);
    host.stop();
  },
  baseURL: ({ host }, use) => use(`${host.origin}/one/`),
});
test.use({ serviceWorkers: "allow" });
test.slow();

const untilKept = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
const entryOf = (page: Page) => page.locator("script[type=module]").getAttribute("src");

const keptFiles = (page: Page): Promise<string[]> =>
  page.evaluate(async () => {
    const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return kept.flat().map(({ url }) => new URL(url).pathname);
  });

async function open(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await expect(page.locator("#lamp")).toHaveText("Ready");
}

test("the browser finds the page installable, with icons of the sizes that it claims", async ({ typein: _, page }) => {
  await untilKept(page);
  const browser = await page.context().newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const { errors, data = "", manifest } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const home = new URL(".", page.url()).href;
  expect(manifest).toMatchObject({ id: home, scope: home, startUrl: home });

  const apple = { src: await page.locator("link[rel=apple-touch-icon]").getAttribute("href"), sizes: "180x180" };
  const icons = [...JSON.parse(data).icons, apple].filter(({ sizes }) => sizes !== "any");
  expect(icons).toContainEqual(expect.objectContaining({ purpose: "maskable" }));
  for (const { src, sizes } of icons) {
    const png = await (await page.request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test("nothing is kept until the first prompt is there", async ({ page, host }) => {
  await page.addInitScript(() => {
    const { serviceWorker } = navigator;
    const register = serviceWorker.register.bind(serviceWorker);
    serviceWorker.register = (...args) => {
      document.body.dataset.shown = document.querySelector("[role=log]").textContent;
      return register(...args);
    };
  });
  await page.clock.install();
  await page.route("**/worker-*.js", async (route) => {
    await page.clock.runFor(60_000);
    await route.continue();
  });
  await page.goto("./");
  await untilKept(page);
  await expect(page.locator("body")).toHaveAttribute("data-shown", /READY\./);
  expect(host.requests.filter((path) => path.includes("pdf"))).toEqual([]);
});

atEachSize(() => {
  test("the first visit's tab goes on with no network: machines, games and editor", async ({
    typein,
    pane,
    page,
    host,
  }) => {
    await untilKept(page);
    host.stop();
    await typein.start("Old West");
    await expect(typein.machine).toHaveValue("c64");
    await expect(typein.log).toContainText("O L D   W E S T");
    await pane.open();
    await expect(pane.root).toContainText("REM");
  });

  test("with no network, any address opens and a game survives a reload", async ({ typein, page, host }) => {
    await untilKept(page);
    host.stop();
    await typein.run('10 INPUT "HALF";A', "20 PRINT 2*A");
    await expect(typein.lamp).toHaveText("Asking");
    await typein.reloadOnceStored();
    await expect(typein.lamp).toHaveText("Asking");
    await typein.enter("21");
    await typein.expectToEndWith(" 42", "READY.");

    const machines = await typein.machine.locator("option").evaluateAll((all) => all.map((each) => each.value));
    for (const machine of machines) {
      const tab = await page.context().newPage();
      await open(tab, `${machine === "c64" ? "index.html" : "./"}?store=off&seed=7&machine=${machine}#top`);
      await expect(tab.locator("#machine")).toHaveValue(machine);
      await tab.close();
    }
  });
});

test("every file but the PDF reader is kept at once, and that one when it is used", async ({ pane, page, host }) => {
  await untilKept(page);
  const wanted = ["assets", "programs"]
    .flatMap((folder) => readdirSync(join(SITE, folder)).map((file) => `/one/${folder}/${file}`))
    .filter((file) => !/\/pdf|\.woff$/.test(file));
  expect(await keptFiles(page)).toEqual(expect.arrayContaining(wanted));

  // If it imported a script of ours, every release would rename it, and take it from the tabs that are open.
  for (const file of readdirSync(join(SITE, "assets")).filter((each) => each.startsWith("pdf"))) {
    expect(/from ?["'`]\.\//.test(readFileSync(join(SITE, "assets", file), "utf8")), file).toBe(false);
  }

  for (const _ of ["online", "offline"]) {
    await pane.open();
    await pane.openPrintedPage("issue.pdf", greyPages(0.2));
    await expect(pane.root.locator("canvas")).toBeVisible();
    host.stop();
    await page.goto("about:blank");
    await open(page, "./?store=off");
  }
});

test("an embedded page keeps nothing", async ({ page, baseURL, host }) => {
  await page.clock.install();
  await page.route("**/post.html", (route) =>
    route.fulfill({ contentType: "text/html", body: `<iframe width=900 height=700 src="${baseURL}"></iframe>` }),
  );
  await page.goto("post.html");
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("log")).toContainText("READY.");
  await page.clock.runFor(60_000);
  await frame.locator("#machine").selectOption("c64");
  await expect(frame.getByRole("log")).toContainText("38911");
  expect(host.requests).not.toContain("/one/sw.js");
});

test.describe("a new release", () => {
  let next = "";
  test.beforeAll(async () => {
    next = mkdtempSync(join(tmpdir(), "typein-release-"));
    // Other digits give every script a new name, as a real change gives most.
    const rolldownOptions = { output: { hashCharacters: "hex" } } as const;
    await build({
      logLevel: "warn",
      build: { outDir: next, emptyOutDir: true, rolldownOptions },
      worker: { rolldownOptions },
    });
  });
  test.afterAll(() => rmSync(next, { recursive: true }));

  const untilReplaced = (page: Page) =>
    page.evaluate(async () => {
      const replaced = new Promise((done) => navigator.serviceWorker.addEventListener("controllerchange", done));
      await (await navigator.serviceWorker.ready).update();
      await replaced;
    });

  test("leaves a running game and its tab alone, and comes with the next load", async ({
    typein,
    pane,
    page,
    host,
  }) => {
    await untilKept(page);
    await typein.run("10 A=40: INPUT B", "20 PRINT A+B");
    await expect(typein.lamp).toHaveText("Asking");
    const oldEntry = await entryOf(page);
    host.publish(next, "one");
    await untilReplaced(page);
    host.stop();

    const newer = await page.context().newPage();
    await open(newer, "./?store=off&machine=zx81");
    expect(await entryOf(newer)).not.toBe(oldEntry);
    await newer.close();

    await typein.enter("2");
    await typein.expectToEndWith(" 42", "READY.");
    await pane.open();
    await typein.pick("Spectrum");
    await expect(typein.canvas).toBeVisible();
    expect(await entryOf(page)).toBe(oldEntry);
    await page.reload();
    expect(await entryOf(page)).not.toBe(oldEntry);
  });

  test("has the old files dropped once no tab is left, but not another copy's", async ({ context, host }) => {
    host.publish(SITE, "two");
    const [first, second] = [await context.newPage(), await context.newPage()];
    await open(first, "./");
    await open(second, "../two/");
    await Promise.all([first, second].map(untilKept));
    const oldEntry = (await entryOf(first)).slice(1);
    host.publish(next, "one");
    await untilReplaced(first);
    host.stop();

    await expect(async () => {
      await first.goto("about:blank");
      await open(first, "./");
      expect(await keptFiles(first)).not.toContain(`/one${oldEntry}`);
    }).toPass();
    await open(second, "../two/?store=off&machine=vic20");
    expect(await entryOf(second)).toBe(`.${oldEntry}`);
    await open(first, "./?store=off&machine=apple1");
  });
});
