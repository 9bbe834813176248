/** Undoes what happens to characters between one program and the next. */
import { repairMojibake } from "../decode.ts";
import { LONGEST_JUDGED } from "../limits.ts";
import { plainTypography } from "../typable.ts";
import { codeOf } from "./likeness.ts";
import { ONLY_LAYOUT, type Row, rewritten, type Unwrapper } from "./row.ts";

const ALL_PLAIN = /^[ -~]*$/;

export const unwrapTypography: Unwrapper = (rows, ledger) =>
  rows.map((source) => {
    if (ALL_PLAIN.test(source.text)) return source;
    const row = rewritten(source, repairMojibake(source.text), { clause: "garbled UTF-8 restored" }, ledger);
    const { text, reasons } = plainTypography(row.text);
    for (const reason of reasons) ledger.change(row, reason);
    return { ...row, text };
  });

const QUOTED_BYTES = /(?:=[\dA-F]{2}){1,99}/g;

/** `A=3D1` is no BASIC. Quoted-printable spells every `=` like that, but for one that says that a row goes on. */
function isQuotedPrintable(rows: readonly Row[]): boolean {
  const marked = rows.some(
    ({ text }) => text.includes("=3D") && /^\W*\d.*=3D/.test(codeOf(text.slice(0, LONGEST_JUDGED))),
  );
  return marked && !rows.some(({ text }) => /^[> ]*\d/.test(text) && /=(?![\dA-F]{2}|$)/.test(text));
}

function unquoted(run: string): string {
  const bytes = Uint8Array.from(run.slice(1).split("="), (hex) => Number.parseInt(hex, 16));
  return new TextDecoder().decode(bytes).replace(/[\r\n]/g, "");
}

/** The source of a mail. */
export const unwrapQuotedPrintable: Unwrapper = (rows, ledger) => {
  if (!isQuotedPrintable(rows)) return rows;
  const reason = { clause: "a mail's quoted-printable decoded" };
  const whole: Row[] = [];
  let goesOn = false;
  for (const row of rows) {
    const head = goesOn ? whole.pop() : undefined;
    goesOn = row.text.endsWith("=");
    const text = goesOn ? row.text.slice(0, -1) : row.text;
    if (goesOn) ledger.change(row, reason);
    if (head) ledger.leaveOut(row, { ...ONLY_LAYOUT, clause: "it is the rest of the row above, and went with that" });
    whole.push(head ? { ...head, text: head.text + text } : { ...row, text });
  }
  return whole.map((row) => rewritten(row, row.text.replace(QUOTED_BYTES, unquoted), reason, ledger));
};
