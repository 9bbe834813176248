import { apple1Family } from "./apple1/family.ts";
import { commodoreFamily } from "./commodore/family.ts";
import type { Family } from "./family.ts";
import { sinclairFamily } from "./sinclair/family.ts";

/** The teletype has no signs: it is what is left. */
const teletypeFamily: Family = { profiles: [{ machine: "teletype", signs: [] }] };

/** Of two machines that suit a listing equally, the earlier gets it, as the more forgiving. */
export const FAMILIES: readonly Family[] = [teletypeFamily, commodoreFamily, sinclairFamily, apple1Family];

/** A machine that is in none has plain text, and is never picked unasked. */
export const familyOf = (machine: string): Family =>
  FAMILIES.find(({ profiles }) => profiles.some((profile) => profile.machine === machine)) ?? { profiles: [] };
