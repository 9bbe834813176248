/** All that reading and writing listings needs to know about some kindred machines, beyond their dialects. */
import type { Speller } from "./editing/spelling.ts";
import type { Dump, Format, Notation, Writers } from "./formats.ts";
import type { Profile } from "./pick/profile.ts";

/** What it leaves out is done in plain text. */
export interface Family {
  /** Its machines, each with the signs of a listing that is meant for it. */
  readonly profiles: readonly Profile[];
  readonly notation?: Notation;
  readonly speller?: Speller;
  readonly dumps?: readonly Dump[];
  readonly formats?: readonly Format[];
  readonly writers?: Writers;
}
