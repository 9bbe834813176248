import type { Plugin } from "vite";
import { emitInterpreter, emitStarter } from "../cpu/emit/interpreter.ts";
import type { Statement } from "../cpu/wasm/statements.ts";
import { bytesModule } from "./bytes-module.ts";

const EMITTERS = new Map([
  ["\0virtual:interpreter", emitInterpreter],
  ["\0virtual:starter", emitStarter],
]);

/** Emits the 6502 interpreter at build time, so that starting up costs no more than decoding it. */
export function interpreterPlugin(probe?: Statement): Plugin {
  return {
    name: "typein-interpreter",
    resolveId: (id) => (EMITTERS.has(`\0${id}`) ? `\0${id}` : undefined),
    load(id, options) {
      const emit = EMITTERS.get(id);
      return emit && bytesModule(emit(probe), options);
    },
  };
}
