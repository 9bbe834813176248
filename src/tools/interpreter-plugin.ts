import type { Plugin } from "vite";
import { emitInterpreter } from "../cpu/emit/interpreter.ts";

const NAME = "virtual:interpreter";
const RESOLVED = `\0${NAME}`;

/** Emits the 6502 interpreter at build time, so that starting up costs no more than decoding it. */
export function interpreterPlugin(): Plugin {
  return {
    name: "typein-interpreter",
    resolveId: (id) => (id === NAME ? RESOLVED : undefined),
    load: (id) =>
      id === RESOLVED ? `export default "${Buffer.from(emitInterpreter()).toString("base64")}";` : undefined,
  };
}
