import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["{src,roms,bench}/**/*.test.ts"], testTimeout: 60_000 },
});
