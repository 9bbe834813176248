/**
 * Where a script's bytecode is saved. V8 checks only its own version, which many releases of Node share on every
 * processor, so the name holds the rest.
 */
export const bytecodeOf = (script: string): string =>
  `${script}.${process.version}-${process.platform}-${process.arch}.v8`;
