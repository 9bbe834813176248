import type { Note } from "../listing/index.ts";
import { warn } from "./stdio.ts";

const MOST_NOTES = 100;

export function showNotes(file: string, notes: readonly Note[]): void {
  for (const { fileLine, message } of notes.slice(0, MOST_NOTES)) {
    warn(`${file}${fileLine > 0 ? `:${fileLine}` : ""}: ${message}`);
  }
  if (notes.length > MOST_NOTES) warn(`${file}: and ${notes.length - MOST_NOTES} more lines like these`);
}
