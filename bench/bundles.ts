/** Finds the peers, and bundles them and the probes into files that both Node and a browser can import. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { interpreterPlugin } from "../src/tools/interpreter-plugin.ts";
import { romPlugin } from "../src/tools/rom-plugin.ts";

/** Where each peer's CPU lies in the folder of peers. */
export const PEERS = {
  cpu6502: "cpu6502/js/cpu6502.ts",
  "6502.ts": "node_modules/6502.ts/lib/machine/cpu/BatchedAccessCpu.js",
  jsbeeb: "node_modules/jsbeeb/src/fake6502.js",
} as const;

export type PeerName = keyof typeof PEERS;

export async function bundle(entry: string, name: string, outDir: string): Promise<void> {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    plugins: [interpreterPlugin(), romPlugin()],
    build: {
      outDir,
      emptyOutDir: false,
      minify: false,
      lib: { entry, formats: ["es"], fileName: () => `${name}.mjs` },
      rolldownOptions: { external: ["fs", "path"] },
    },
  });
}

/** Gives the peers that it found. */
export async function bundlePeers(folder: string, outDir: string): Promise<PeerName[]> {
  const found: PeerName[] = [];
  for (const name of Object.keys(PEERS) as PeerName[]) {
    const entry = join(folder, PEERS[name]);
    if (existsSync(entry)) {
      await bundle(entry, name, outDir);
      found.push(name);
    } else console.log(`Skipping ${name}: there is no ${entry}.`);
  }
  return found;
}
