import type { Family } from "../family.ts";
import { sinclairNotation } from "./notation.ts";
import { p } from "./p.ts";
import { spectrum, zx81 } from "./signs.ts";
import { sinclairSpeller } from "./speller.ts";
import { tap } from "./tap.ts";

export const sinclairFamily: Family = {
  profiles: [spectrum, zx81],
  notation: sinclairNotation,
  speller: sinclairSpeller,
  formats: [tap, p],
};
