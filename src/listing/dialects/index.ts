/** The dialects, and the parser that they drive. Apart from the listing's own index, so that a run need not load it. */
import type { Dialect } from "../syntax/dialect.ts";
import { apple1 } from "./apple1.ts";
import { c64, vic20 } from "./commodore.ts";
import { spectrum } from "./spectrum.ts";
import { teletype } from "./teletype.ts";
import { zx81 } from "./zx81.ts";

export type { Dialect } from "../syntax/dialect.ts";
export { parseLine } from "../syntax/parse-line.ts";
export type { ParsedLine, Span, Token, TokenKind } from "../syntax/tree.ts";

export const DIALECTS: readonly Dialect[] = [teletype, c64, vic20, apple1, spectrum, zx81];

/** `machine` is as `--machine` spells it. */
export function dialectOf(machine: string): Dialect {
  const dialect = DIALECTS.find((each) => each.machine === machine);
  if (!dialect) throw new RangeError(`There is no machine "${machine}".`);
  return dialect;
}
