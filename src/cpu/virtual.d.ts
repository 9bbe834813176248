/** Served by src/tools/interpreter-plugin.ts. */
declare module "virtual:interpreter" {
  const base64: string;
  export default base64;
}
