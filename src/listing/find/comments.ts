/** The comment rows of CBM prg Studio (`!`), zmakebas (`#`) and petcat (`;`). */
import { isBlank, type Row, type Unwrapper } from "./row.ts";

const COMMENT = { clause: "it is a comment", isQuiet: true };

const markOf = ({ text }: Row): string | undefined => /^(?:\s*[!#]|;)/.exec(text)?.[0].trim();

/** A wrapped line may go on with any of these, so a mark counts only if it somewhere has no line to go on from. */
export const dropComments: Unwrapper = (rows, ledger) => {
  const firstLine = rows.findIndex(({ text }) => /^\s*\d/.test(text));
  const opensBlock = (row: Row, index: number): boolean =>
    index < firstLine || isBlank(rows[index - 1] ?? row) || /^\s*!-/.test(row.text);
  const marks = new Set(rows.filter(opensBlock).map(markOf));
  return rows.filter((row) => {
    const mark = markOf(row);
    const isComment = mark !== undefined && marks.has(mark) && !row.ruling;
    if (isComment) ledger.leaveOut(row, COMMENT);
    return !isComment;
  });
};
