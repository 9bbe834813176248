/** Makes the slips of typing and scanning on purpose, to measure how many of them the checker points at. */
import type { Dialect } from "../listing/dialects/index.ts";
import { parseLine } from "../listing/dialects/index.ts";

export interface Slip {
  readonly kind: string;
  readonly at: number;
  readonly text: string;
}

/** Any character of a group can come out as any other. */
const CONFUSIONS = ["O0", "Il1", "S5$", "B8"];

function slipsOf(character: string): Omit<Slip, "at">[] {
  if (character === ";") return [{ kind: "colon for semicolon", text: ":" }];
  if (character === '"') return [{ kind: "lost quote", text: "" }];
  if ("()".includes(character)) return [{ kind: "lost bracket", text: "" }];
  const group = Array.from(CONFUSIONS.find((each) => each.includes(character)) ?? "");
  return group.filter((text) => text !== character).map((text) => ({ kind: group.join(" "), text }));
}

/** Every slip that a line can suffer outside the text of its strings and remarks. Its own number is fair game. */
export function possibleSlips(line: string, dialect: Dialect): Slip[] {
  const slips: Slip[] = [];
  for (const { kind, from, to } of parseLine(line, dialect).tokens) {
    let isQuoted = false;
    for (let at = from; at < to && kind !== "remark"; at++) {
      const character = line.charAt(at);
      if (character === '"') isQuoted = !isQuoted;
      if (character === '"' || !isQuoted) slips.push(...slipsOf(character).map((slip) => ({ ...slip, at })));
    }
  }
  return slips;
}

export const withSlip = (line: string, { at, text }: Slip): string => line.slice(0, at) + text + line.slice(at + 1);
