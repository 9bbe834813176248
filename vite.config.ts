import { defineConfig } from "vitest/config";
import { interpreterPlugin } from "./src/tools/interpreter-plugin.ts";

export default defineConfig({
  plugins: [interpreterPlugin()],
  worker: { plugins: () => [interpreterPlugin()] },
  test: { include: ["{src,roms,bench}/**/*.test.ts"], testTimeout: 60_000 },
});
