import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** Base64 is the form that engines load soonest. */
const moduleFor = (file: string): string => `
  const text = atob("${readFileSync(file, "base64")}");
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  export default bytes;`;

/** Lets TypeScript `import image from "x.rom"`, and get its bytes. */
export function romPlugin(): Plugin {
  return { name: "typein-rom", load: { filter: { id: /\.rom$/ }, handler: moduleFor } };
}
