/** For tests of the library as its users get it. */
import { build } from "vite";

/** Builds the module, without its declarations, as `index.js` in a folder. */
export async function buildLibrary(outDir: string): Promise<void> {
  await build({ mode: "library", logLevel: "warn", build: { outDir, emptyOutDir: true } });
}
