import { writeFileSync } from "node:fs";
import type { End, Session } from "../session/index.ts";
import { systemFailure } from "./failure.ts";

export function writeReport(file: string, end: End, { commandCycles, screen }: Session): void {
  const text = screen?.text().map((row) => row.trimEnd());
  const report = { end, cycles: commandCycles, text, ...screen?.report?.() };
  try {
    writeFileSync(file, `${JSON.stringify(report)}\n`);
  } catch (error) {
    throw systemFailure(`write the report to ${file}`, error);
  }
}
