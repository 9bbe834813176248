import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { bytesModule } from "./bytes-module.ts";

/** Lets TypeScript `import image from "x.rom"`, and get its bytes. */
export function romPlugin(): Plugin {
  return {
    name: "typein-rom",
    load: {
      filter: { id: /\.rom$/ },
      handler: (file, options) => bytesModule(readFileSync(file), options),
    },
  };
}
