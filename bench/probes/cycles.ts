import { runListing } from "../../src/testing/basic.ts";

/** The ROM's cycles from `RUN` to a listing's end. */
export function cyclesOf(listings: string[]): number[] {
  return listings.map((listing) => {
    const { end, transcript, cycles } = runListing(listing, { maxCycles: Number.POSITIVE_INFINITY });
    if (end !== "ready") throw new Error(`A workload failed: ${transcript.slice(-200)}`);
    return cycles;
  });
}
