import type { Session } from "../session/index.ts";

/** The screen's rows, parted by "|", less the blanks at their ends and at the bottom. */
export function screenOf(session: Session): string {
  const rows = session.screen?.text() ?? [];
  return rows
    .map((row) => row.trimEnd())
    .join("|")
    .replace(/\|+$/, "");
}
