import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { PROGRAMS } from "../programs/index.ts";

/** Puts our programs beside the command line's bundle, which has no use for the rest of `public`. */
export function programsPlugin(): Plugin {
  return {
    name: "typein-programs",
    buildStart() {
      for (const { url } of PROGRAMS)
        this.emitFile({ type: "asset", fileName: url, source: readFileSync(`public/${url}`) });
    },
  };
}
