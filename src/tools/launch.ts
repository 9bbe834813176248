/**
 * `npm run script -- SCRIPT [ARGUMENT...]` runs TypeScript that uses a machine. The ROM and the core come from Vite
 * plugins, so the script is bundled first, and then runs as fast as the command line does.
 */
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { interpreterPlugin } from "./interpreter-plugin.ts";
import { romPlugin } from "./rom-plugin.ts";

const [script] = process.argv.splice(2, 1);
if (script === undefined) throw new Error("Usage: npm run script -- SCRIPT [ARGUMENT...]");

// As deep as src/tools, so that paths from `import.meta.url` still lead to roms/.
mkdirSync("dist", { recursive: true });
const outDir = mkdtempSync(resolve("dist", "script-"));
process.on("exit", () => rmSync(outDir, { recursive: true }));

await build({
  configFile: false,
  publicDir: false,
  logLevel: "warn",
  plugins: [interpreterPlugin(), romPlugin()],
  build: {
    ssr: resolve(script),
    outDir,
    // One file, since a script may well import outright the machines that the page fetches on demand.
    rolldownOptions: { output: { entryFileNames: "script.mjs", codeSplitting: false } },
  },
});

// npm runs scripts at the project's root, but the user's paths start where the user is.
process.chdir(process.env.INIT_CWD ?? ".");
await import(pathToFileURL(join(outDir, "script.mjs")).href);
