import type { Family } from "../family.ts";
import { apple1Dump, apple1Notation } from "./notation.ts";
import { apple1 } from "./signs.ts";

export const apple1Family: Family = { profiles: [apple1], notation: apple1Notation, dumps: [apple1Dump] };
