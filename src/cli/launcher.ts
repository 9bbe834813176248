/**
 * Starts the bundled command from the bytecode that the build saved beside it. Compiling its JavaScript anew would
 * take longer than a short run. Any Node but the build's finds none, and compiles as usual. Nothing is written.
 */
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Script } from "node:vm";
import { bytecodeOf } from "./bytecode.ts";

interface Chunk {
  readonly script: Script;
  readonly bytecode: string;
  exports: unknown;
}

/** Those loaded so far, by file. The build saves their bytecode. */
export const chunks = new Map<string, Chunk>();

function load(file: string): unknown {
  const known = chunks.get(file);
  if (known) return known.exports;

  const bytecode = bytecodeOf(file);
  const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(file, "utf8")}\n})`;
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  const chunk = { script: new Script(source, { filename: file, cachedData }), bytecode, exports: {} };
  chunks.set(file, chunk);

  const folder = dirname(file);
  const requireHere = (name: string): unknown => (name.startsWith(".") ? load(join(folder, name)) : require(name));
  chunk.script.runInThisContext()(chunk.exports, requireHere, chunk, file, folder);
  return chunk.exports;
}

load(join(__dirname, "main.cjs"));
