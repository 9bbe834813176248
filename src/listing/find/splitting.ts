/** Several lines on one row: a page has lost its line ends, or two columns were copied side by side. */

import { LONGEST_JUDGED } from "../limits.ts";
import { dangles, isCode, isSound, numberOf } from "./likeness.ts";
import type { Unwrapper } from "./row.ts";

const ANOTHER_NUMBER = /[^\d ][\d ]*? \d{1,5} ?[a-z?]/i;
/** A string, to be passed over, or a number that may start a line. */
const CUT = /"[^"]*"|(?<=[\s"])\d{1,5}(?= *[a-z?]| :)/gi;
/** Longer than any machine's line, so a row of this length cannot have been meant as one. */
const TOO_LONG = 256;

/** Only the start of the line counts, since its end is not known yet. */
const STARTS_LINE =
  /^\d+[ :]*(?:\?|[a-z][a-z\d]?[$%]? *(?:\([^=]{1,30}\) *)?=|(?:FOR|LET|DEF)[^"]{1,30}=|IF.{1,200}(?:THEN|GOTO)|ON.{1,60}GO|GO ?(?:TO|SUB)|(?!FOR|LET|DEF|IF|ON|GO|ELSE)[a-z]{3})/i;

function piecesOf(text: string): string[] {
  const pieces: string[] = [];
  let start = 0;
  for (const { 0: found, index } of text.matchAll(CUT)) {
    if (found.startsWith('"') || index - start > LONGEST_JUDGED) continue;
    const [piece, ahead] = [text.slice(start, index).trim(), text.slice(index, index + TOO_LONG)];
    const isPlainlyARun = pieces.length >= 2;
    if (!(isPlainlyARun || Number(found) > numberOf(piece)) || !STARTS_LINE.test(ahead)) continue;
    if (!isCode(ahead.replace(/ \d+ *[a-z?].*/i, "")) && !isCode(ahead)) continue;
    // A line with a slip in it still ends where the next one plainly starts.
    if (dangles(piece) && !piece.endsWith(":")) continue;
    if (!isSound(piece) && (!isPlainlyARun || /(?:[-+*/=<>(,]|TO|AND|OR)$/i.test(piece))) continue;
    pieces.push(piece);
    start = index;
  }
  return [...pieces, text.slice(start)];
}

export const splitRuns: Unwrapper = (rows, ledger) => {
  const isAlone = rows.filter(({ text }) => /^\s*\d/.test(text)).length === 1;
  return rows.flatMap((row) => {
    const { text } = row;
    if (row.out || row.ruling || !/^\s*\d+ *[a-z?]/i.test(text) || !ANOTHER_NUMBER.test(text.slice(0, TOO_LONG * 2)))
      return row;
    // A remark swallows whatever follows it, and may well speak of other lines.
    const isSwallowed = /REM|DATA/i.test(text) && (isAlone || text.length >= TOO_LONG);
    if (!isSwallowed && isSound(text)) return row;
    const pieces = piecesOf(text);
    if (pieces.length < (isSwallowed && isSound(text) ? 3 : 2)) return row;
    ledger.change(row, { clause: `split into ${pieces.length} lines` });
    return pieces.map((piece) => ({ ...row, text: piece }));
  });
};
