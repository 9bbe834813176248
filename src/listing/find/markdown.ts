/** Markdown, and the tags of forums and wikis. */

import { LONGEST_JUDGED } from "../limits.ts";
import { codeOf, isCode } from "./likeness.ts";
import { isBlank, ONLY_LAYOUT, type Row, rewritten, type Unwrapper } from "./row.ts";

const FENCE = /^\s*(?:`{3,20}|~{3,20})\s*([a-z][\w+#.-]{0,20})?(?:\s[^`]*)?$/i;
const BASIC_OR_PLAIN = /bas|vb|text|txt|plain|none|cbm|c64|vic|zx|spec|apple/i;

/** A label is often wrong, as few highlighters know BASIC, so it counts only if the block's rows bear it out. */
function isAnotherLanguage(label: string | undefined, block: readonly Row[]): boolean {
  if (label === undefined || BASIC_OR_PLAIN.test(label)) return false;
  const filled = block.filter((row) => !isBlank(row));
  return 2 * filled.filter(({ text }) => isCode(text)).length < filled.length;
}

export const unwrapFences: Unwrapper = (rows) => {
  const unwrapped = [...rows];
  let opening: { index: number; label: string | undefined } | undefined;
  for (const [index, row] of rows.entries()) {
    const fence = FENCE.exec(row.text);
    if (!fence) continue;
    unwrapped[index] = { ...row, out: ONLY_LAYOUT };
    if (opening && isAnotherLanguage(opening.label, rows.slice(opening.index + 1, index))) {
      const out = { clause: `it is in a block of ${opening.label}` };
      for (let at = opening.index + 1; at < index; at++) unwrapped[at] = { ...(rows[at] as Row), out };
    }
    opening = opening ? undefined : { index, label: fence[1] };
  }
  return unwrapped;
};

const OPENING_TAG = /^[^"]{0,200}(?:\[(?:code|pre|tt|quote|font)(?:[= ][^\]]{0,60})?\]|```|\{code\})(?= *(?:\d|$))/i;
const CLOSING_TAG = /(?:\[\/(?:code|pre|tt|quote|font)\]|```|\{code\})[^"]{0,200}$/i;
const TAG_SIGN = /\[\/?(?:code|pre|tt|quote|font)\b|```|\{code\}/i;
/** A whole line in backquotes, in bold, or as a table's row. */
const SET_OFF = /^\s*(`|\*\*|\|) ?(\d.*?) ?\1\s*$/;

function withoutTags(text: string): string {
  if (text.length > LONGEST_JUDGED) return text;
  const inner = SET_OFF.exec(text.trimEnd())?.[2];
  if (inner !== undefined && isCode(inner)) return inner;
  if (!TAG_SIGN.test(text)) return text;
  return (isCode(text) ? text : text.replace(OPENING_TAG, "")).replace(CLOSING_TAG, "");
}

export const unwrapTags: Unwrapper = (rows, ledger) =>
  rows.map((row) => (row.out ? row : rewritten(row, withoutTags(row.text), { clause: "markup taken off" }, ledger)));

const ESCAPED = /\\([*_<>#$[\]=+^()!.-])/g;

/** No BASIC of ours has a use for a backslash outside a string. */
export const unwrapEscapes: Unwrapper = (rows, ledger) => {
  const isEscaped = ({ text }: Row): boolean =>
    text.includes("\\") && isCode(text) && /\\[*<>$=^]/.test(codeOf(text.slice(0, LONGEST_JUDGED)));
  if (!rows.some(isEscaped)) return rows;
  const reason = { clause: "Markdown's backslashes taken off" };
  return rows.map((row) => rewritten(row, row.text.replace(ESCAPED, "$1"), reason, ledger));
};
