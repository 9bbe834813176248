/** The signs of the VIC-20 and the C64: those of the family, and those that tell the two apart. */

import {
  type Evidence,
  inCode,
  inLines,
  inPage,
  names,
  type Profile,
  pokes,
  remarkNames,
  type Sign,
  WEIGHT,
} from "../pick/profile.ts";
import { hasBraces, hasBrackets } from "./escapes.ts";
import { loadAddressIn, modelAt } from "./models.ts";

const { hint, likely, sure, stated } = WEIGHT;

const CONTROL_CODE = /CHR\$\((147|19|17|145|157|29|18|146|144|15[689])\)/;
const NAMED_KEY = /\{[\w $*=+-]{1,20}\}|\[[\w "]{1,20}\]/;
const SETS_TI = /(?:^|:|LET|THEN|FOR|READ|INPUT|,)TI(?:=|,|:|$)/;

const readsClock = inCode(likely, "reads the clock, %", /(?<![A-Z])TI(?![A-Z\d$%(])|(?<=IF|PRINT)TI(?![A-Z\d$%(])/);

const FAMILY: readonly Sign[] = [
  inLines(sure, "names a Commodore key, %", ({ text }) =>
    /[{[]/.test(text) && (hasBraces(text) || hasBrackets(text))
      ? (NAMED_KEY.exec(text)?.[0] ?? "in brackets")
      : undefined,
  ),
  inLines(likely, "has a Commodore graphic, %", ({ text }) => /[♠♥♦♣●○╭╮╯╰╱╲╳◤◥]/.exec(text)?.[0]),
  inCode(likely, "prints the Commodore control code %", CONTROL_CODE),
  inCode(likely, "uses the clock, TI$", /(?:^|PRINT|LET|THEN|IF|[:;=("])TI\$/),
  (evidence) => (evidence.lines.some(({ code }) => SETS_TI.test(code)) ? undefined : readsClock(evidence)),
  inCode(hint, "polls the keyboard with GET", /(?:^|:|THEN)GET[A-Z][A-Z\d]?\$/),
  pokes(likely, "where a Commodore keeps its screen and keyboard state", [[197, 214], [631, 657], [780, 783], 808]),
  pokes(likely, "where a Commodore keeps its memory's bounds and clock", [[43, 56], [160, 162], 828]),
  pokes(likely, "an entry to Commodore's ROM", [[65409, 65523], 58640, 64738, 64802]),
  inPage(sure, "it has the comments of CBM prg Studio", ({ rows }) => rows.some((row) => row.startsWith("!-"))),
];

function statedModel({ rows }: Evidence) {
  const address = loadAddressIn(rows);
  return address === undefined ? undefined : modelAt(address);
}

const headerNames = (machine: string, title: RegExp): Sign =>
  inPage(stated, "the listing's header says so", (evidence) => {
    const isInComment = evidence.rows.some((row) => row.startsWith("!-") && title.test(row.slice(0, 200)));
    return statedModel(evidence)?.machine === machine || isInComment;
  });

export const c64: Profile = {
  machine: "c64",
  signs: [
    ...FAMILY,
    headerNames("c64", /Commodore 64/i),
    remarkNames(/\bC-?64\b|(?:COMMODORE|CBM) ?64/i),
    names(sure, "in its video chip", [[53248, 53294]]),
    names(sure, "in its sound chip", [[54272, 54300]]),
    names(sure, "in its colour memory or ports", [[55296, 56335], 56576, 56578]),
    names(likely, "its screen or its free memory", [1024, 49152]),
    pokes(likely, "on its screen or in its free memory", [
      [1025, 2047],
      [49153, 53247],
    ]),
    inLines(
      hint,
      "uses a colour that the VIC-20 lacks",
      ({ text }) => /\{(?:orng|orange|brn|brown|lred|pink|gry\d|lgrn|lblu|(?:light|dark) \w+)\}/i.exec(text)?.[0],
    ),
  ],
};

const VIC_COLUMNS = 22;
/** With so many long texts and none over the edge, the author was minding it. */
const FEWEST_NEAR_EDGE = 5;

function fitsNarrowScreen({ lines }: Evidence): boolean {
  const printed = lines.filter(({ code }) => /PRINT|\?/.test(code));
  const widths = printed.flatMap(({ text }) =>
    Array.from(text.replace(/\{[^{}]*\}/g, "").matchAll(/"[^"]*"/g), ([string]) => string.length - 2),
  );
  const tabs = printed.flatMap(({ code }) => Array.from(code.matchAll(/TAB\((\d+)/g), (found) => Number(found[1])));
  const nearEdge = widths.filter((width) => width > VIC_COLUMNS - 5).length;
  return nearEdge >= FEWEST_NEAR_EDGE && [...widths, ...tabs].every((width) => width <= VIC_COLUMNS);
}

/** From 8K up, the screen and its colours move. */
const usesLowScreen = names(sure, "on its screen", [
  [7680, 8185],
  [38400, 38911],
]);
const usesHighScreen = names(sure, "on the screen that it has with 8K more", [[37888, 38399]]);
const usesTopOfSmallMemory = names(hint, "its own characters", [7168]);

export const vic20: Profile = {
  machine: "vic20",
  signs: [
    ...FAMILY,
    headerNames("vic20", /VIC ?20/i),
    remarkNames(/\bVIC\b|\bVIC-?20/i),
    names(sure, "in its video and sound chip", [[36864, 36879]]),
    names(sure, "in its ports", [[37136, 37167]]),
    names(sure, "its screen or its colours", [7680, [38400, 38911]]),
    pokes(likely, "on its screen", [[7681, 8185]]),
    usesHighScreen,
    inPage(hint, "its texts are laid out for 22 columns", fitsNarrowScreen),
  ],
  expansionsFor(evidence) {
    const stated = statedModel(evidence);
    if (stated?.machine === "vic20") return stated.expansion === "8k" ? ["8k", "16k"] : [stated.expansion ?? ""];
    const isLow = usesLowScreen(evidence) ?? usesTopOfSmallMemory(evidence);
    return usesHighScreen(evidence) && !isLow ? ["8k", "16k"] : undefined;
  },
};
