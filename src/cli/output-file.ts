import { accessSync, constants, statSync } from "node:fs";
import { dirname } from "node:path";
import { systemFailure } from "./failure.ts";

/** Finds out before the work, not after it, that a file cannot be written or would destroy the listing. */
export function checkOutputFile(file: string, listingFile: string, what: string): void {
  try {
    const existing = statSync(file, { bigint: true, throwIfNoEntry: false });
    const listing = statSync(listingFile, { bigint: true });
    if (existing?.isDirectory()) throw new Error("it is a folder");
    if (existing?.isFile() && existing.dev === listing.dev && existing.ino === listing.ino) {
      throw new Error("it is the listing itself");
    }
    accessSync(existing ? file : dirname(file), constants.W_OK);
  } catch (error) {
    throw systemFailure(`write ${what} to ${file}`, error);
  }
}
