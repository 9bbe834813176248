import { closeSync, openSync, readSync } from "node:fs";
import { LARGEST_INPUT, type Listing, readListing, UnreadableError } from "../listing/index.ts";
import type { Machine } from "../session/index.ts";
import { Failure, systemFailure } from "./failure.ts";

/** A pipe or a device has no size to ask for, and may have no end. */
function readAtMost(file: string, limit: number): Uint8Array {
  const descriptor = openSync(file, "r");
  try {
    const bytes = Buffer.allocUnsafe(limit);
    let length = 0;
    for (let count = -1; count !== 0 && length < limit; length += count) {
      count = readSync(descriptor, bytes, length, limit - length, null);
    }
    return bytes.subarray(0, length);
  } finally {
    closeSync(descriptor);
  }
}

export function readListingFile(file: string, machine: Machine): Listing {
  try {
    return readListing(readAtMost(file, LARGEST_INPUT + 1), machine.characters);
  } catch (error) {
    if (error instanceof UnreadableError) throw new Failure(`cannot run ${file}. ${error.message}`);
    throw systemFailure(`read ${file}`, error);
  }
}
