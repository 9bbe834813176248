/** What an assembly file includes, defines, declares and uses, read from its text so that no assembler is needed. */
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import { ROMS_FOLDER } from "./rom-sources.ts";

export interface Outline {
  /** As a path below `roms/`. */
  readonly file: string;
  readonly folder: string;
  readonly text: string;
  /** The text without its comments and strings. */
  readonly code: string;
  /** Those that it names by their paths. The build picks the others, for each machine. */
  readonly includes: readonly string[];
  /** Routines, labels, constants and macros, but not those local to a routine. */
  readonly defines: ReadonlySet<string>;
  /** The names in its `.global` lines, each with the lines of the paragraph that holds it. */
  readonly declares: ReadonlyMap<string, readonly string[]>;
  readonly uses: ReadonlySet<string>;
}

const DECLARATION = /^\.global(?:zp)? +([^;]*)/;
const DEFINITION = /^(?:\.(?:proc|macro|define) +(\w+)|(\w+) *[:=])/gm;
/** A row of a dialect's errors makes a routine. */
const ERROR_ROW = /^ +row ([a-z]\w+), +(?:,|$)/gm;
const BODY = /^(\.(proc|macro) +\w+).*\n([\s\S]*?)^\.end\2$/gm;
const LOCAL = /^(?:(\w+):| +(\w+) +=)/gm;

const wordsIn = (text: string): string[] => text.match(/(?<![\w.$%])[A-Za-z_]\w*/g) ?? [];

const namesIn = (text: string, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), ([, first, second]) => first ?? second ?? "");

function usesIn(code: string, outer: string): Set<string> {
  const inBodies = Array.from(code.matchAll(BODY)).flatMap(([, , , body = ""]) => {
    const locals = namesIn(body, LOCAL);
    return wordsIn(body).filter((word) => !locals.includes(word));
  });
  return new Set([...inBodies, ...wordsIn(outer.replace(DEFINITION, "").replace(/^\.global.*/gm, ""))]);
}

function declarationsIn(text: string): Map<string, string[]> {
  const paragraphs = text.split("\n\n").map((paragraph) => paragraph.split("\n"));
  return new Map(
    paragraphs.flatMap((lines) =>
      lines.flatMap((line) => wordsIn(DECLARATION.exec(line)?.[1] ?? "")).map((name) => [name, lines] as const),
    ),
  );
}

export function outline(file: string, text = readFileSync(join(ROMS_FOLDER, file), "utf8")): Outline {
  const code = text.replace(/'.'|"[^"\n]*"|;.*/g, "");
  const outer = code.replace(BODY, "$1");
  return {
    file,
    folder: dirname(file),
    text,
    code,
    includes: namesIn(text, /^\.include "(.*\/.*?)"/gm),
    defines: new Set([...namesIn(outer, DEFINITION), ...namesIn(code, ERROR_ROW)]),
    declares: declarationsIn(text),
    uses: usesIn(code, outer),
  };
}
