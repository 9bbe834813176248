/** The signs of the Spectrum and the ZX81. Their own keywords need none, as no other dialect can read them. */
import { inCode, inLines, inPage, type Profile, pokes, remarkNames, type Sign, WEIGHT } from "../pick/profile.ts";

const { hint, likely, sure } = WEIGHT;

/** The teletype takes these too, but nobody wrote them for it. */
const FAMILY: readonly Sign[] = [
  inCode(likely, "uses RND without brackets, as Sinclair BASIC does", /RND(?!\()/),
  inCode(likely, "uses INKEY$", /INKEY\$/),
  inCode(likely, "uses PRINT AT", /PRINTAT[\w+-]+,[^;]+;/),
  inPage(likely, "it uses CLS, LET and THEN GOTO as Sinclair BASIC does", ({ lines }) =>
    [/^CLS/, /^LET/, /THENGOTO/].every((pattern) => lines.some(({ code }) => pattern.test(code))),
  ),
  (evidence) =>
    evidence.lines.some(({ code }) => /(?:^|LET|:)PI=/.test(code))
      ? undefined
      : inCode(likely, "uses PI without setting it", /(?<![A-Z])PI(?![A-Z\d$(])/)(evidence),
];

export const spectrum: Profile = {
  machine: "spectrum",
  signs: [
    ...FAMILY,
    remarkNames(/SPECTRUM/i),
    pokes(sure, "among its attributes and system variables", [[22528, 23733]]),
    inCode(hint, "uses the ASCII code %", /CHR\$\(?(6[4-9]|9[67])\b|CODE[^:]{1,20}-(?:48|64|96)\b/),
    inLines(hint, "has a character that the ZX81 lacks", ({ text }) => /"[^"]*['!#%&@]/.exec(text)?.[0]),
  ],
};

export const zx81: Profile = {
  machine: "zx81",
  signs: [
    ...FAMILY,
    remarkNames(/ZX-? ?81|TS ?1000/i),
    pokes(sure, "among its system variables", [[16384, 16514]]),
    // In ASCII these are control codes, which nobody would pick at random.
    inCode(likely, "picks a character by the ZX81's own codes", /CHR\$\([^:;]{0,9}RND[^:;]{1,9}\+[12]\d\)/),
    // Its digits start at 28 and its letters at 38.
    inCode(
      likely,
      "counts with the ZX81's own character codes",
      /CHR\$\((?:[^:;]{1,30}\+(?:2[78]|3[78])\)|(?:2[78]|3[78])\+)|CODE[^:]{1,20}-(?:2[78]|3[78])\b/,
    ),
  ],
};
