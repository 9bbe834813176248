import { apple1 } from "./apple1/apple1.ts";
import { c64 } from "./commodore/c64/c64.ts";
import { vic20 } from "./commodore/vic20/vic20.ts";
import type { Machine } from "./machine.ts";
import { spectrum } from "./sinclair/spectrum.ts";
import { zx81 } from "./sinclair/zx81.ts";
import { teletype } from "./teletype.ts";

/** Every machine at once, for the library and the tests. The page and the command line use `on-demand.ts`. */
export const MACHINES: readonly Machine[] = [teletype, vic20, c64, apple1, zx81, spectrum];
