import type { Rule } from "../rule.ts";
import { checksum } from "./checksum.ts";
import { colonForSemicolon } from "./colon-for-semicolon.ts";
import { dataItems } from "./data-items.ts";
import { faultyLine } from "./faulty-line.ts";
import { fixedCondition } from "./fixed-condition.ts";
import { foreignKeywordAsName } from "./foreign-keyword.ts";
import { hiddenKeywordThatParses } from "./hidden-keyword.ts";
import { leftOutLine } from "./left-out-line.ts";
import { lineNumbers } from "./line-numbers.ts";
import { longLine } from "./long-line.ts";
import { backwardLoop, nextWithoutFor } from "./loops.ts";
import { missingLine } from "./missing-line.ts";
import { mistypedLineNumber } from "./mistyped-line-number.ts";
import { neverRuns } from "./never-runs.ts";
import { openString } from "./open-string.ts";
import { sameName } from "./same-name.ts";
import { smallL } from "./small-l.ts";
import { tooBig } from "./too-big.ts";
import { tooLittleData } from "./too-little-data.ts";
import { unsetVariable } from "./unset-variable.ts";
import { unusedVariable } from "./unused-variable.ts";

/** Where two of these report the same spot, only the earlier is shown. */
export const SPOT_RULES: readonly Rule[] = [
  mistypedLineNumber,
  faultyLine,
  leftOutLine,
  lineNumbers,
  missingLine,
  nextWithoutFor,
  dataItems,
  openString,
  colonForSemicolon,
  hiddenKeywordThatParses,
  foreignKeywordAsName,
  unsetVariable,
  smallL,
  sameName,
  unusedVariable,
  neverRuns,
];

/** These speak of more than a spot, and hide nothing. */
export const WIDE_RULES: readonly Rule[] = [tooBig, longLine, checksum, tooLittleData, fixedCondition, backwardLoop];
