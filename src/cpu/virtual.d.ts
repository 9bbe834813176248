/** WebAssembly modules that src/tools/interpreter-plugin.ts serves. */

declare module "virtual:interpreter" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "virtual:starter" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
