/** An assembled image, as `src/tools/rom-plugin.ts` serves it. */
declare module "*.rom" {
  const image: Uint8Array;
  export default image;
}
