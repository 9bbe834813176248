/** The characters that eyes and scanners take for one another. */

const LOOK_ALIKES: Readonly<Record<string, string>> = {
  O: "0",
  o: "0",
  "0": "O",
  I: "1",
  i: "1",
  l: "1I",
  "1": "IL",
  S: "5$",
  s: "5$",
  "5": "S$",
  $: "S5",
  B: "8",
  b: "8",
  "8": "B",
  ":": ";",
  ";": ":",
};

export const lookAlikesOf = (character: string): string[] => Array.from(LOOK_ALIKES[character] ?? "");

/** For a pattern's brackets: digits, and all that is taken for one. */
export const DIGIT_LIKE = "\\dOoIilSs$Bb";

/** `1OO` as `100`, if the word is nothing but digits and what looks like them. */
export function asDigits(word: string): string | undefined {
  const digits = word.replace(/[^\d .+-]/g, (each) => lookAlikesOf(each).find((other) => /\d/.test(other)) ?? each);
  return digits !== word && /^[-+]?[\d .]+$/.test(digits) ? digits : undefined;
}

/** Every word that differs from this one by one such character. */
export function nearWords(word: string): string[] {
  return word
    .split("")
    .flatMap((each, at) => lookAlikesOf(each).map((other) => word.slice(0, at) + other + word.slice(at + 1)));
}

const NAMES: Readonly<Record<string, string>> = {
  ":": "a colon",
  ";": "a semicolon",
  $: "a dollar sign",
  l: "a small L",
};

export function nameOfCharacter(character: string): string {
  return NAMES[character] ?? `the ${/\d/.test(character) ? "digit" : "letter"} ${character}`;
}
