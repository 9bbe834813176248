/** Kept out of `index.ts`, since whoever imports this carries every machine's ROM. */
export { MACHINES } from "../machines/catalogue.ts";
