/** A page's source to its text. No HTML parser will do, as it would take `A<B THEN PRINT "<RETURN>"` for two tags. */
import { characterEntitiesHtml4 } from "character-entities-html4";
import { LONGEST_JUDGED } from "../limits.ts";
import { codeOf, isCode, isSound } from "./likeness.ts";
import { type Row, rewritten, type Unwrapper } from "./row.ts";

const BLOCKS = `br p div pre li ul ol tr table tbody thead h[1-6] hr blockquote body head html title header footer main
  nav section article aside dl dt dd figure figcaption textarea center form details summary xmp`.replace(/\s+/g, "|");
const CELLS = "td|th";
const INLINE = `a b i u s em strong span code tt kbd samp var font small big sub sup mark img meta link wbr nobr label
  input button time abbr cite ins del o:p`.replace(/\s+/g, "|");

/** No value holds a `<`, so a tag that never closes costs only its own length. */
const ATTRIBUTE = String.raw`\s+(?:[\w:-]+=(?:"[^"<]*"|'[^'<]*'|[^\s"'<>]+)|[\w]+-[\w-]+|hidden|readonly|open|nowrap)`;
const TAG = String.raw`</?(?:(${BLOCKS})|(${CELLS})|${INLINE})(?:${ATTRIBUTE}){0,40}\s*/?>`;
const UNSEEN = String.raw`<!--[^]*?(?:-->|$)|<(script|style|svg|title)[\s>][^]*?(?:</\3>|$)|<[!?](?:doctype|xml)[^<>]*>`;
const MARKUP = new RegExp(`${TAG}|${UNSEEN}`, "gi");

/** No comparison looks like these. */
const SURE_TAG = /<\/[a-z][a-z\d]*>|<(?:br ?\/?|pre|code|!doctype html)>|^\s*<(?:p|li|div|pre|code|span)[ >]/i;

const ENTITY = /&(?:#(\d{1,7})|#x([\da-f]{1,6})|([a-z][a-z\d]{1,9}));/gi;
/** Those of HTML 5's additions that a listing has a use for. */
const SIGNS = `apos' lpar( rpar) colon: semi; comma, period. equals= plus+ ast* sol/ dollar$ percnt% num# excl! quest?
  Hat^ lbrace{ rbrace} lsqb[ rsqb] QUOT" LT< GT> AMP&`;

/** Stands for the end of a row that a tag made, until the text is split again. */
const BREAK = "\r";

function characterFor(entity: string, decimal?: string, hex?: string, name = ""): string {
  if (Object.hasOwn(characterEntitiesHtml4, name)) return characterEntitiesHtml4[name] ?? entity;
  if (name)
    return (
      SIGNS.split(/\s+/)
        .find((each) => each.slice(0, -1) === name)
        ?.slice(-1) ?? entity
    );
  const code = decimal ? Number(decimal) : Number.parseInt(hex ?? "", 16);
  if (code === 10 || code === 13) return BREAK;
  return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : entity;
}

const decoded = (text: string): string => text.replace(ENTITY, characterFor);

/** What a line of BASIC prints or remarks on is no sign of HTML. */
function shows(pattern: RegExp, text: string): boolean {
  if (text.search(pattern) < 0) return false;
  return !isCode(text) || (codeOf(text.slice(0, LONGEST_JUDGED)).search(pattern) >= 0 && !isSound(text));
}

/** Every line end stays, so that each row still comes from its own line of the file. */
function withoutTags(rows: readonly Row[]): string[] {
  const source = rows.map(({ text }) => text).join("\n");
  const replacement = (markup: string, block?: string, cell?: string): string =>
    (block ? BREAK : cell && markup[1] !== "/" ? " " : "") + markup.replace(/[^\n]+/g, "");
  return source.replace(MARKUP, replacement).split("\n");
}

export const unwrapHtml: Unwrapper = (rows, ledger) => {
  const hasTags = rows.some(({ text }) => text.includes("<") && shows(SURE_TAG, text));
  const hasEntities = hasTags || rows.some(({ text }) => /^\W*\d/.test(text.slice(0, 20)) && shows(ENTITY, text));
  if (!hasEntities && !rows.some(({ text }) => /^\s*&(?:gt|nbsp);/.test(text))) return rows;

  const texts = hasTags ? withoutTags(rows) : [];
  return rows.flatMap((source, index) => {
    const untagged = rewritten(source, texts[index] ?? source.text, { clause: "HTML tags taken off" }, ledger);
    let text = decoded(untagged.text);
    // A page that was escaped twice.
    if (text !== untagged.text && shows(ENTITY, text)) text = decoded(text);
    const row = rewritten(untagged, text, { clause: "HTML entities spelled out" }, ledger);
    if (!row.text.includes(BREAK)) return row;
    const pieces = row.text.split(BREAK).filter((piece) => /\S/.test(piece));
    return pieces.map((piece) => ({ ...row, text: piece }));
  });
};
