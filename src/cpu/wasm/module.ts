import { type Statement, write } from "./statements.ts";
import { Writer } from "./writer.ts";

const HEADER = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const SECTION = { types: 1, imports: 2, functions: 3, exports: 7, code: 10 };
const KIND = { function: 0, table: 1, memory: 2 };
const TYPE = { function: 0x60, functionReference: 0x70, i32: 0x7f };
const END = 0x0b;

const name = (text: string): number[] => [text.length, ...Array.from(text, (letter) => letter.charCodeAt(0))];
const ANY_SIZE = [0, 0];
const IMPORT_MEMORY = [...name("host"), ...name("memory"), KIND.memory, ...ANY_SIZE];
const IMPORT_TABLE = [...name("host"), ...name("table"), KIND.table, TYPE.functionReference, ...ANY_SIZE];

/** What every module of ours imports. The table holds the `run` of other modules. */
export interface Host {
  memory: WebAssembly.Memory;
  table: WebAssembly.Table;
}

/** Gives a module's `run`. */
export function instantiate(module: WebAssembly.Module, { memory, table }: Host): () => void {
  return new WebAssembly.Instance(module, { host: { memory, table } }).exports.run as () => void;
}

/** A module of functions with no parameters and no result. It exports the first as `run`. */
export function encodeModule(locals: number, ...bodies: Statement[]): Uint8Array<ArrayBuffer> {
  const [types, code] = [new Writer(), new Writer()];
  types.sized(bodies.map(() => 0));
  code.unsigned(bodies.length);
  for (const body of bodies) {
    const out = new Writer();
    out.bytes.push(1, locals, TYPE.i32);
    write(out, body);
    out.byte(END);
    code.sized(out.bytes);
  }

  const module = new Writer();
  const section = (id: number, bytes: number[]): void => {
    module.byte(id);
    module.sized(bytes);
  };
  module.bytes.push(...HEADER);
  section(SECTION.types, [1, TYPE.function, 0, 0]);
  section(SECTION.imports, [2, ...IMPORT_MEMORY, ...IMPORT_TABLE]);
  section(SECTION.functions, types.bytes);
  section(SECTION.exports, [1, ...name("run"), KIND.function, 0]);
  section(SECTION.code, code.bytes);
  return Uint8Array.from(module.bytes);
}
