import type { City } from "../rules.ts";

/** Jeff Quast's, from his article "HAMURABI.BAS": starve the 3% that the best rating allows, every year. */
export const article = ({ people }: City): number => Math.ceil((3 * people) / 100);
