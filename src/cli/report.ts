import { accessSync, constants, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { End, Session } from "../session/index.ts";
import { systemFailure } from "./failure.ts";

/** Finds out before the game, not after it, that the report cannot be written or would destroy the listing. */
export function checkReportFile(file: string, listingFile: string): void {
  try {
    const existing = statSync(file, { bigint: true, throwIfNoEntry: false });
    const listing = statSync(listingFile, { bigint: true });
    if (existing?.isDirectory()) throw new Error("it is a folder");
    if (existing?.isFile() && existing.dev === listing.dev && existing.ino === listing.ino) {
      throw new Error("it is the listing itself");
    }
    accessSync(existing ? file : dirname(file), constants.W_OK);
  } catch (error) {
    throw systemFailure(`write the report to ${file}`, error);
  }
}

export function writeReport(file: string, end: End, { commandCycles, screen }: Session): void {
  const text = screen?.text().map((row) => row.trimEnd());
  const report = { end, cycles: commandCycles, text, ...screen?.report?.() };
  try {
    writeFileSync(file, `${JSON.stringify(report)}\n`);
  } catch (error) {
    throw systemFailure(`write the report to ${file}`, error);
  }
}
