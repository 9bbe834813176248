import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

const forBrowsers = (base64: string): string => `
  const text = atob("${base64}");
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  export default bytes;`;

/** A cold loop over the bytes takes milliseconds, which count in a command's start. */
const forNode = (base64: string): string => `export default new Uint8Array(Buffer.from("${base64}", "base64"));`;

/** Lets TypeScript `import image from "x.rom"`, and get its bytes. */
export function romPlugin(): Plugin {
  return {
    name: "typein-rom",
    load: {
      filter: { id: /\.rom$/ },
      handler: (file, options) => (options?.ssr ? forNode : forBrowsers)(readFileSync(file, "base64")),
    },
  };
}
