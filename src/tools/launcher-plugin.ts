import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Plugin } from "vite";
import { bytecodeOf } from "../cli/bytecode.ts";

const LAUNCHER = "typein.cjs";

/** V8 compiles a function when it is first called, so the bytecode is saved after a run that reads and plays. */
const REHEARSAL = "10 PRINT CHR$(65)\n";
const SAVE_BYTECODE = `
  const { chunks } = require(process.argv[1]);
  process.on("exit", () => {
    for (const { bytecode, script } of chunks.values()) require("node:fs").writeFileSync(bytecode, script.createCachedData());
  });`;

/** Puts `src/cli/launcher.ts` in front of the command line's bundle, with the bytecode that it starts from. */
export function launcherPlugin(): Plugin {
  return {
    name: "typein-launcher",
    buildStart() {
      this.emitFile({ type: "chunk", id: resolve("src/cli/launcher.ts"), fileName: LAUNCHER });
    },
    banner: ({ fileName }) => (fileName === LAUNCHER ? "#!/usr/bin/env node" : ""),
    writeBundle({ dir = "." }, bundle) {
      // V8 tells stale bytecode only by the length of its source.
      for (const file of Object.keys(bundle)) rmSync(bytecodeOf(resolve(dir, file)), { force: true });
      const listing = resolve(dir, "rehearsal.bas");
      writeFileSync(listing, REHEARSAL);
      execFileSync(process.execPath, ["-e", SAVE_BYTECODE, resolve(dir, LAUNCHER), "run", listing]);
      rmSync(listing);
    },
  };
}
