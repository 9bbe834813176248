import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { buildLibrary } from "../src/testing/library.ts";
import { libraryExamples } from "../src/testing/manual.ts";

let folder = "";
test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "typein-library-"));
  await buildLibrary(folder);
});
test.afterAll(() => rmSync(folder, { recursive: true }));

for (const [index, { code, output }] of libraryExamples().entries()) {
  test(`example ${index} of the library's manual prints the same in a browser`, async ({ page }) => {
    const body = `<!doctype html>
      <script type="importmap">{ "imports": { "typein": "./library.js" } }</script>
      <script type="module">${code}</script>`;
    await page.route("**/bot.html", (route) => route.fulfill({ contentType: "text/html", body }));
    await page.route("**/library.js", (route) => route.fulfill({ path: join(folder, "index.js") }));
    let heard = "";
    page.on("console", (message) => {
      if (message.type() === "log") heard += `${message.text()}\n`;
    });
    page.on("pageerror", (error) => {
      heard += error;
    });
    await page.goto("bot.html");
    await expect.poll(() => heard).toBe(output);
  });
}
