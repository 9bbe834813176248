/** For tests of the library as its users get it. */
import { readFileSync } from "node:fs";
import { build } from "vite";

/** Builds the module, without its declarations, as `index.js` in a folder. */
export async function buildLibrary(outDir: string): Promise<void> {
  await build({ mode: "library", logLevel: "warn", build: { outDir, emptyOutDir: true } });
}

/** The programs in the README and docs/library.md, each with the output that stands under it. */
export function libraryExamples(): { code: string; output: string }[] {
  const manual = ["README.md", "docs/library.md"].map((page) => readFileSync(page, "utf8")).join("");
  const examples = manual.matchAll(/```js\n(.*?)```\s+```text\n(.*?)```/gs);
  return Array.from(examples, ([, code = "", output = ""]) => ({ code, output }));
}
