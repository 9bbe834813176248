import { build, preview } from "vite";
import { provideChromium } from "./chromium.ts";

/** Builds the site and serves it on a free port, under a sub-path so that any absolute link would break. */
export default async function setUp(): Promise<() => Promise<void>> {
  provideChromium();
  await build({ logLevel: "warn" });
  const server = await preview({ base: "/any/path/", preview: { host: "127.0.0.1", port: 0, open: false } });
  process.env.TYPEIN_URL = server.resolvedUrls?.local[0];
  return () => server.close();
}
