import type { Family } from "../family.ts";
import { d64 } from "./d64.ts";
import { commodoreNotation } from "./notation.ts";
import { p00, prg } from "./prg.ts";
import { c64, vic20 } from "./signs.ts";
import { commodoreSpeller } from "./speller.ts";
import { t64 } from "./t64.ts";
import { commodoreWriters } from "./writers.ts";

export const commodoreFamily: Family = {
  profiles: [c64, vic20],
  notation: commodoreNotation,
  speller: commodoreSpeller,
  formats: [p00, t64, d64, prg],
  writers: commodoreWriters,
};
