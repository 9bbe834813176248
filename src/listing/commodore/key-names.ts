/** What listings call the keys that print cannot show: `{clr}`, `{SHIFT-*}`, `[c A]`. */
import { isLetter, PI, SHIFTED } from "./tokens.ts";

/** Each key's names, parted by spaces. The first is petcat's, which we also write. */
const NAMES: Readonly<Record<number, string>> = {
  3: "stop runstop",
  5: "wht white wh",
  8: "dish disableshift",
  9: "ensh enableshift",
  13: "return cr/lf ret enter",
  14: "swlc lowercase lower",
  17: "down cd dn cursordown crsrdown",
  18: "rvon rvs rvson reverseon reverse revon rev rv",
  19: "home hm hom",
  20: "del delete",
  27: "esc escape",
  28: "red rd",
  29: "rght right cr rt cursorright crsrright",
  30: "grn green gn",
  31: "blu blue bl",
  32: "space spaces spc sp",
  92: "pound ep lira",
  94: "uparrow arrowup",
  95: "leftarrow arrowleft backarrow",
  129: "orng orange or",
  133: "f1",
  134: "f3",
  135: "f5",
  136: "f7",
  137: "f2",
  138: "f4",
  139: "f6",
  140: "f8",
  141: "sret",
  142: "swuc uppercase upper",
  144: "blk black bk",
  145: "up cu cursorup crsrup",
  146: "rvof off rvsoff rvoff reverseoff revoff ro",
  147: "clr clear sc cls clearscreen clr/home",
  148: "inst insert ins in",
  149: "brn brown br",
  150: "lred pink lightred ltred lr",
  151: "gry1 gray1 darkgray dkgray g1",
  152: "gry2 gray2 gray mediumgray medgray g2",
  153: "lgrn lightgreen ltgreen lg",
  154: "lblu lightblue ltblue lb",
  155: "gry3 gray3 lightgray ltgray g3",
  156: "pur purple pu",
  157: "left cl lft cursorleft crsrleft",
  158: "yel yellow yl",
  159: "cyn cyan cy",
  160: "ss",
  [PI]: "pi",
};

const CODES = new Map(
  Object.entries(NAMES).flatMap(([code, names]) => names.split(" ").map((name) => [name, Number(code)] as const)),
);

/** The keys that give codes 161 to 191 with the Commodore key. The two gaps are shifted keys. */
const COMMODORE_GRAPHICS = "KIT@G+M£ NQDZSPAERWHJLYUO FCXVB";
const FIRST_GRAPHIC = 161;

/** What each modifier makes of a key that is not a letter. */
const SHIFT = { " ": 160, "£": 169, "@": 186, "*": 192, "+": 219, "-": 221, "↑": 222, "\r": 141 };
const COMMODORE = {
  " ": 160,
  "-": 220,
  "↑": 222,
  "*": 223,
  1: 129,
  2: 149,
  3: 150,
  4: 151,
  5: 152,
  6: 153,
  7: 154,
  8: 155,
};
const CONTROL = { 1: 144, 2: 5, 3: 28, 4: 159, 5: 156, 6: 30, 7: 31, 8: 158, 9: 18, 0: 146, "£": 28, "↑": 30, "←": 6 };

const LEGENDS: Readonly<Record<number, string>> = { 13: "\r", 32: " ", 92: "£", 94: "↑", 95: "←" };

export type Modifier = "shift" | "commodore" | "control";

const lookUp = (table: Readonly<Record<string, number>>, legend: string): number | undefined => table[legend];

/** The code of the key marked `legend`, such as "A", "3" or "£", while a modifier is held. */
export function modifiedKey(modifier: Modifier, legend: string): number | undefined {
  const letter = isLetter(legend.charCodeAt(0)) ? legend.charCodeAt(0) : undefined;
  if (modifier === "shift") return letter ? letter + SHIFTED : lookUp(SHIFT, legend);
  if (modifier === "control") return letter ? letter & 31 : lookUp(CONTROL, legend);
  const place = COMMODORE_GRAPHICS.indexOf(legend);
  return lookUp(COMMODORE, legend) ?? (place < 0 ? undefined : FIRST_GRAPHIC + place);
}

const MODIFIERS: readonly (readonly [Modifier, RegExp])[] = [
  ["shift", /^(?:shift(?:ed)?|shft|sh|s(?=[ -]))[ +-]? *(\S.*)$/],
  ["control", /^(?:control|ctrl|ct)[ +-]? *(\S.*)$/],
  ["commodore", /^(?:commodore|cmdr|cbm|cm|c=|logo|c(?=[ -]))[ +-]? *(\S.*)$/],
];

function plainKey(name: string): number | undefined {
  return CODES.get(name.replace(/[ ._-]/g, "").replace("grey", "gray"));
}

function legendOf(name: string): string | undefined {
  const code = name.length === 1 ? name.charCodeAt(0) : plainKey(name);
  return LEGENDS[code ?? 0] ?? (name.length === 1 ? name.toUpperCase() : undefined);
}

/** The code that a name stands for, in any letter case and spacing. */
export function keyNamed(spelling: string): number | undefined {
  const name = spelling.trim().toLowerCase();
  for (const [modifier, pattern] of MODIFIERS) {
    const legend = legendOf(pattern.exec(name)?.[1] ?? "");
    if (legend !== undefined) return modifiedKey(modifier, legend);
  }
  return plainKey(name);
}

/** Petcat has no names for these that all its versions read back as the same code. */
const WRITTEN_AS_NUMBERS = [13, 160, 222];

/** The name that petcat gives to a control code or a graphic, if it has one. */
export function nameOfKey(code: number): string | undefined {
  if (WRITTEN_AS_NUMBERS.includes(code)) return undefined;
  const name = NAMES[code]?.split(" ")[0];
  if (name !== undefined) return name;
  const withKey = (modifier: Modifier): string | undefined =>
    Array.from(`${COMMODORE_GRAPHICS}*-`)
      .find((legend) => modifiedKey(modifier, legend) === code)
      ?.replace("£", "POUND");
  const [commodore, shift] = [withKey("commodore"), withKey("shift")];
  return commodore ? `CBM-${commodore}` : shift && `SHIFT-${shift}`;
}
