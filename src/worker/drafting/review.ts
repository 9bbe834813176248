/** What there is to say about a draft. Each of its rows is a line of the file, so places need no mapping. */
import { checkListing, type Finding, PROOFREADERS, proofreaderOf } from "../../listing/check/index.ts";
import { numberOf } from "../../listing/editing/index.ts";
import type { ListingLine } from "../../listing/index.ts";
import type { Model } from "../update.ts";
import type { Draft } from "./draft.ts";

export interface Checksum {
  readonly fileLine: number;
  readonly code: string;
  /** The one that the pasted text had. */
  readonly printed: string | undefined;
}

export interface Review {
  readonly findings: readonly Finding[];
  readonly checksums: readonly Checksum[];
}

type Line = ListingLine & { readonly complaint?: string };

export function linesOf({ rows, spelling, checksums }: Draft): Line[] {
  return rows.flatMap((text, index) => {
    const number = numberOf(text);
    const fileLine = index + 1;
    if (number === undefined) return text.trim() === "" ? [] : { text, fileLine };
    return { ...spelling.read(text), fileLine, checksum: checksums.get(number) };
  });
}

/** The name of the proofreader whose codes came with it, if any did. */
export const proofreaderFor = (draft: Draft): string | undefined => proofreaderOf(linesOf(draft))?.name;

/** A draft is reviewed after every command, and a game must not wait at its start for rows that have not changed. */
const checked = new WeakMap<readonly string[], { lines: Line[]; found: Finding[] }>();

function check(draft: Draft, model: Model) {
  const lines = linesOf(draft);
  const result = { lines, found: checkListing({ lines }, { ...model, rows: draft.rows }) };
  checked.set(draft.rows, result);
  return result;
}

export function review(draft: Draft, model: Model, proofreader: string | undefined): Review {
  const { lines, found } = checked.get(draft.rows) ?? check(draft, model);
  const faulty = new Set(found.filter(({ severity }) => severity === "error").map(({ fileLine }) => fileLine));
  const own = [...findingsOnEntry(draft, lines)].filter(({ fileLine }) => !faulty.has(fileLine));

  const chosen = PROOFREADERS.find(({ name }) => name === proofreader);
  const isItsOwn = chosen === proofreaderOf(lines);
  const checksums = (chosen ? lines.filter(({ text }) => numberOf(text) !== undefined) : []).map((line) => ({
    fileLine: line.fileLine,
    code: chosen?.codeOf(line) ?? "",
    printed: isItsOwn ? line.checksum : undefined,
  }));
  return { findings: [...found, ...own].sort((a, b) => a.fileLine - b.fileLine), checksums };
}

/** The rows that do not reach the machine as they stand. */
function* findingsOnEntry({ rows, refusals }: Draft, lines: readonly Line[]): Generator<Finding> {
  const complaints = new Map(lines.map(({ fileLine, complaint }) => [fileLine, complaint]));
  for (const [index, row] of rows.entries()) {
    const line = numberOf(row);
    const place = { rule: "entry", line, fileLine: index + 1, column: 1, endColumn: row.length + 1 };
    const [refusal, complaint] = [refusals.get(row), complaints.get(place.fileLine)];
    if (complaint) yield { ...place, severity: "warning", message: `in line ${line}, ${complaint}` };
    if (refusal !== undefined) {
      yield { ...place, severity: "error", message: `the machine would not take line ${line}: ${refusal}` };
    }
  }
}
