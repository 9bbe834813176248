/**
 * The short way in, for a clean listing in the BASIC that every textbook taught. There is nothing to find in it and
 * no machine to pick, so it can be run without loading the code that does those things.
 */
import type { Fate } from "./account.ts";
import { teletype } from "./dialects/teletype.ts";
import type { Target } from "./formats.ts";
import type { OpenOptions, Program } from "./open.ts";
import { NO_SIGN, placeOn, sentenceFor } from "./placing.ts";
import { parseLine } from "./syntax/parse-line.ts";
import type { ParsedLine, Token } from "./syntax/tree.ts";

/** Beside the work of running a longer one, the long way costs little. */
const LONGEST = 16_384;

const TEXTBOOK_WORDS = new Set(
  `PRINT INPUT LET IF THEN GOTO GOSUB RETURN ON FOR TO STEP NEXT END STOP REM DATA READ RESTORE DIM DEF FN AND OR NOT
  TAB( INT ABS SGN SQR SIN COS TAN ATN LOG EXP LEN VAL ASC STR$ LEFT$ RIGHT$ MID$ RND`.split(/\s+/),
);
/** Less those that are words to another machine. */
const TEXTBOOK_NAME = /^(?!TI|PI|AT)[A-Z][A-Z\d]?\$?$/;

/** Printable ASCII, less the signs that markup and notations are made of. */
const CLEAN_ROW = /^\d+ ?[a-z?][ -Z^]*$/i;
const MAY_BE_CHECKSUM = /:rem ?\d+ *$| [A-P]{2} *$/;
/** Sentences, markup or another line, which a remark or data would hide from the parser. */
const MAY_HIDE_MORE = /[a-z<=]|\d ?[A-Z?]/;

function isTextbookToken({ kind, text, from, to }: Token, line: string): boolean {
  if (kind === "name") return TEXTBOOK_NAME.test(text);
  if (kind === "remark" || kind === "data") return !MAY_HIDE_MORE.test(line.slice(from, to));
  return kind !== "keyword" || (TEXTBOOK_WORDS.has(text) && (text !== "RND" || line.startsWith("(1)", to)));
}

const isTextbook = ({ text, tokens, faults, statements }: ParsedLine): boolean =>
  faults.length === 0 &&
  statements.every(({ ignored }) => !ignored) &&
  tokens.every((token) => isTextbookToken(token, text));

/** What `openProgram` would give, or undefined if that takes the long way. */
export function openPlain<M extends Target>(
  input: Uint8Array | string,
  options: OpenOptions<M>,
): Program<M> | undefined {
  const isOnTeletype = (options.machine ?? options.fallback).name === teletype.machine;
  if (!isOnTeletype || input.length > LONGEST || options.rulings || options.program !== undefined) return undefined;
  const rows = (typeof input === "string" ? input : String.fromCharCode(...input)).split(/\r?\n/);
  const lines = rows.flatMap((text, index) => (text === "" ? [] : { fileLine: index + 1, text }));
  if (lines.length === 0 || !lines.every(({ text }) => CLEAN_ROW.test(text) && !MAY_BE_CHECKSUM.test(text)))
    return undefined;

  let last = -1;
  for (const { text } of lines) {
    const line = parseLine(text, teletype);
    if (line.number === undefined || line.number <= last || !isTextbook(line)) return undefined;
    last = line.number;
  }
  const account = rows.map(
    (text, index): Fate => ({ fileLine: index + 1, source: text, outcome: text ? "kept" : "blank", text, reasons: [] }),
  );
  const place = placeOn({ machine: teletype.machine }, sentenceFor(teletype.title, NO_SIGN), options);
  return { kind: "listing", lines, notes: [], account, ...place };
}
