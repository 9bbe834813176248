/** The signs of the Apple 1, beside the statements that only Integer BASIC can read. */

import { codeOf } from "../find/likeness.ts";
import { inCode, inLines, inPage, type Profile, pokes, WEIGHT } from "../pick/profile.ts";
import { MEMORY_LIMIT } from "./notation.ts";

export const apple1: Profile = {
  machine: "apple1",
  signs: [
    inPage(WEIGHT.sure, "it sets HIMEM or LOMEM", ({ rows }) => rows.some((row) => MEMORY_LIMIT.test(row))),
    pokes(WEIGHT.sure, "its keyboard or display", [[-12272, -12269]]),
    inCode(WEIGHT.sure, "uses TAB as a statement", /(?:^|:)TAB\d+(?::|$)/),
    inLines(WEIGHT.likely, "uses MOD", ({ text }) => /[\w)] MOD [\w(]/i.exec(codeOf(text))?.[0]),
    // Elsewhere RND gives a fraction, whatever it is given, and so is multiplied.
    inCode(WEIGHT.likely / 2, "takes a whole number from %", /(?<!\*)(RND\((?:[2-9]|[1-9]\d+)\))(?:[+-]\d|:|$)/),
  ],
};
