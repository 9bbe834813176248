import { defineConfig } from "@playwright/test";
import { findChromium } from "./e2e/support/chromium.ts";

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/support/set-up.ts",
  workers: 1,
  timeout: 60_000,
  // A browser on a busy host can stall. A test that needed another try is listed as flaky.
  retries: process.env.CI ? 2 : 0,
  reporter: "list",
  // One picture serves every host: the page brings its own fonts, and the flags below take the host's
  // hinting and colour profile out of it. The tolerance covers what is left, the shading of glyph edges.
  snapshotPathTemplate: "e2e/screenshots/{arg}{ext}",
  expect: { timeout: 20_000, toHaveScreenshot: { threshold: 0.3, maxDiffPixelRatio: 0.003 } },
  use: {
    baseURL: process.env.TYPEIN_URL,
    viewport: { width: 1100, height: 800 },
    permissions: ["clipboard-read", "clipboard-write"],
    // Only the tests of working offline pay for keeping the whole site.
    serviceWorkers: "block",
    launchOptions: {
      executablePath: findChromium(),
      args: ["--font-render-hinting=none", "--disable-lcd-text", "--force-color-profile=srgb"],
    },
  },
});
