/** Expands the braces and brackets of a listing, with their repeats, into the codes that they name. */
import { excerpt } from "../read.ts";
import { keyNamed, modifiedKey } from "./key-names.ts";
import { QUOTE, VERBATIM } from "./tokens.ts";

/** Until the line becomes keys, a named code is a private-use character, which no rule of letter case touches. */
const NAMED = 0xf000;

export const named = (code: number): string => (code % VERBATIM === QUOTE ? '"' : String.fromCharCode(NAMED + code));

export function namedCode(character: string): number | undefined {
  const code = character.charCodeAt(0) - NAMED;
  return code >= 0 && code < 2 * VERBATIM ? code : undefined;
}

const MOST_REPEATS = 255;

const BRACES = String.raw`\{[^{}"]{0,80}\}|\[\d{0,3} ?<[^\]]{1,12}>\]|[{}]`;
const AHOY_REPEAT = String.raw`\[\d{1,3} ?"(?:\[[^\]"]{1,16}\]|[^"])"\]`;
const BRACKETS = String.raw`\[[^[\]"]{1,16}\]`;

const WITHOUT_BRACKETS = new RegExp(BRACES, "g");
const WITH_BRACKETS = new RegExp(`${BRACES}|${AHOY_REPEAT}|${BRACKETS}`, "g");

function single(name: string): string | undefined {
  if (/^\$[\da-f]{2}$/i.test(name)) return named(VERBATIM + Number.parseInt(name.slice(1), 16));
  if (/^\d{1,3}$/.test(name)) return Number(name) < VERBATIM ? named(Number(name)) : undefined;
  // COMPUTE! puts a lone letter in braces for the Ctrl key.
  const code = /^[a-z]$/i.test(name) ? modifiedKey("control", name.toUpperCase()) : keyNamed(name);
  return code === undefined ? undefined : named(code);
}

function repeat(text: string | undefined, count = "1"): string | undefined {
  return Number(count || 1) <= MOST_REPEATS ? text?.repeat(Number(count || 1)) : undefined;
}

/** `3 down`, `down*3`, `down:3` or `down 3`. */
function repeated(item: string): string | undefined {
  const before = /^(?<count>\d+)(?: *\* *(?=\S)| +|(?=[a-z]{2}))(?<name>.+)$/i.exec(item);
  const { count, name } = (before ?? /^(?<name>.+?) *[*: ] *(?<count>\d+)$/.exec(item))?.groups ?? {};
  if (name === undefined) return undefined;
  return repeat(name.length === 1 ? name : single(name), count);
}

function meaningOf(escaped: string): string | undefined {
  const inside = escaped.slice(1, -1).trim();
  const ahoy = /^(\d+) ?"(.+)"$/.exec(inside);
  if (ahoy) return repeat(ahoy[2]?.length === 1 ? ahoy[2] : meaningOf(ahoy[2] ?? ""), ahoy[1]);
  const compute = /^(\d*) ?<(?:(\d+) )?(.+)>$/.exec(inside);
  if (compute) return repeat(single(`cbm ${compute[3]}`), compute[1] || compute[2]);
  // In a menu, [1] and [Q] are only themselves.
  if (escaped.startsWith("[") && /^(?:\d+|.)$/.test(inside)) return undefined;
  const items = inside.split(",").map((item) => single(item.trim()) ?? repeated(item.trim()));
  return items.includes(undefined) ? undefined : items.join("");
}

/** Whether a line names a key in braces, as no other machine's listing would: `{A}` and `{1}` do not count. */
export function hasBraces(line: string): boolean {
  const escapes = line.match(WITHOUT_BRACKETS) ?? [];
  return escapes.some((each) => /[a-z]{2}|f\d|\$|[sc]=? |</i.test(each) && meaningOf(each) !== undefined);
}

/** Whether a line has Ahoy!'s brackets. `[RETURN]` or `[UP]` alone may well be a prompt. */
export function hasBrackets(line: string): boolean {
  return /\[(?:CLEAR|CLR|RVS ?ON|RVS ?OFF|RVS|[sc] \S|\d+"(?:\[[^\]"]+\]|.)")\]|\[(?:HOME|DOWN)\]\[/.test(line);
}

const MOST_NAMED = 4;

/** An unknown brace is left out, since the machine has no such key. An unknown bracket is text. */
export function expandEscapes(line: string, brackets: boolean): { text: string; complaints: string[] } {
  const complaints = new Set<string>();
  const text = line.replace(brackets ? WITH_BRACKETS : WITHOUT_BRACKETS, (escaped) => {
    const meaning = meaningOf(escaped);
    if (meaning !== undefined) return meaning;
    const isText = escaped.startsWith("[");
    if (!isText || /^\[(?:[A-Z]{3,}|[sc] .+)\]$/.test(escaped)) {
      complaints.add(`${excerpt(escaped)} names no key, and is ${isText ? "typed as it stands" : "left out"}`);
    }
    return isText ? escaped : "";
  });
  return { text, complaints: [...complaints].slice(0, MOST_NAMED) };
}
