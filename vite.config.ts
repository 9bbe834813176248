import type { PluginOption, UserConfig } from "vite";
import { defineConfig } from "vitest/config";
import { interpreterPlugin } from "./src/tools/interpreter-plugin.ts";
import { launcherPlugin } from "./src/tools/launcher-plugin.ts";
import { licencePlugins } from "./src/tools/licence-plugin.ts";
import { offlinePlugin } from "./src/tools/offline-plugin.ts";
import { preloadPlugin } from "./src/tools/preload-plugin.ts";
import { programsPlugin } from "./src/tools/programs-plugin.ts";
import { romPlugin } from "./src/tools/rom-plugin.ts";

const licences = licencePlugins();
const plugins = (): PluginOption[] => [interpreterPlugin(), romPlugin(), licences.note()];

const page = (): UserConfig => ({
  base: "./",
  plugins: [plugins(), preloadPlugin("src/ui/page.ts"), offlinePlugin([licences.note()]), licences.write],
  // The worker too, so that a visit does not reload when the server finds its packages late.
  optimizeDeps: { entries: ["index.html", "src/worker/worker.ts"] },
  worker: { format: "es", plugins },
  build: { outDir: "dist/web", cssCodeSplit: false, rolldownOptions: { checks: { bundlerTimings: false } } },
});

/** CommonJS, which Node starts sooner than a module. */
const commandLine = (): UserConfig => ({
  publicDir: false,
  plugins: [plugins(), launcherPlugin(), programsPlugin(), licences.write],
  ssr: { noExternal: true },
  build: {
    outDir: "dist/cli",
    target: "node20",
    ssrEmitAssets: true,
    rolldownOptions: {
      // So that an index does not draw all of its folder into the file that every run loads.
      treeshake: { moduleSideEffects: false },
      output: { format: "cjs", entryFileNames: "main.cjs", dynamicImportInCjs: false },
    },
  },
});

/** One module with no imports, for Node and browsers alike. */
const library = (): UserConfig => ({
  publicDir: false,
  plugins: [plugins(), licences.write],
  build: {
    outDir: "dist/lib",
    minify: false,
    lib: { entry: "src/library/index.ts", formats: ["es"], fileName: "index" },
    // It holds every machine, those that the page fetches on demand too.
    rolldownOptions: { checks: { ineffectiveDynamicImport: false } },
  },
});

export default defineConfig(({ isSsrBuild, mode }) => ({
  ...(isSsrBuild ? commandLine : mode === "library" ? library : page)(),
  test: { include: ["{src,roms,bench}/**/*.test.ts"], testTimeout: 60_000 },
}));
