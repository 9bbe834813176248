/** The listing pane's text, where a machine has yet to be given it. */
import type { Desk } from "../desk.ts";
import { Draft } from "../drafting/draft.ts";

/** A row with no line number never reaches the machine. */
export function unsentText({ draft }: Desk): string | undefined {
  return draft?.isAhead || draft?.rows.some((row) => /^\s*[^\s\d]/.test(row)) ? draft.rows.join("\n") : undefined;
}

/** The draft starts level with the machine, so that only the rows which differ count as edits. */
export function putBackText(desk: Desk, text: string): void {
  const draft = new Draft(desk.session);
  draft.edit([...draft.takeChanges().values()].filter((row) => row !== undefined));
  draft.edit(text.split("\n"));
  desk.draft = draft;
  desk.blank = false;
}
