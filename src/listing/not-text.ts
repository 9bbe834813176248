/** Tells files that are not plain text, so that they are refused by name and not typed in as noise. */

const SIGNATURES = [
  ["%PDF-", "a PDF document"],
  ["{\\rtf", "a rich text (RTF) document"],
  ["\xd0\xcf\x11\xe0", "a word processor's document"],
  ["PK\x03\x04", "a ZIP archive or a word processor's document"],
  ["\x1f\x8b", "a gzip archive"],
  ["\x89PNG", "a picture"],
  ["\xff\xd8\xff", "a picture"],
  ["GIF8", "a picture"],
] as const;

const SAMPLE_LENGTH = 4096;

/** Random bytes are over a tenth controls, and a tokenised program has several to a line. */
const MOST_CONTROLS = 0.04;
/** So many strays may be in any listing, however short. */
const STRAY_CONTROLS = 3;

/** What kind of file this is, if it starts like a well-known one. */
export function foreignFormat(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  return SIGNATURES.find(([signature]) => start.startsWith(signature))?.[1];
}

/** Layout, the bell, escape and ^Z all occur in listings, and so do NULs that pad a line, as on paper tape. */
export function looksBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const unpadded = sample.split(/[\r\n]/).map((line) => line.replace(/^\0+|\0+$/g, ""));
  const controls = Array.from(unpadded.join("")).filter((each) => each < " " && !"\x07\t\v\f\x1a\x1b".includes(each));
  return controls.length > Math.max(STRAY_CONTROLS, MOST_CONTROLS * sample.length);
}
