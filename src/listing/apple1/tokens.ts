/** The tokens of Apple's Integer BASIC, back to text. Most words have several, one for each place in the grammar. */

const TOKENS: Readonly<Record<string, readonly number[]>> = {
  ":": [0x03],
  "+": [0x12, 0x35],
  "-": [0x13, 0x36],
  "*": [0x14],
  "/": [0x15],
  "^": [0x20],
  "=": [0x16, 0x39, 0x56, 0x70, 0x71],
  "#": [0x17, 0x3a],
  ">=": [0x18],
  ">": [0x19],
  "<=": [0x1a],
  "<>": [0x1b],
  "<": [0x1c],
  '"': [0x28, 0x29],
  $: [0x40],
  "(": [0x22, 0x2a, 0x2d, 0x34, 0x38, 0x3f, 0x42],
  ")": [0x72],
  ",": [0x23, 0x26, 0x27, 0x43, 0x44, 0x48, 0x49, 0x5a, 0x65, 0x68, 0x6a],
  ";": [0x45, 0x46, 0x47],
  AND: [0x1d],
  OR: [0x1e],
  MOD: [0x1f],
  NOT: [0x37],
  PEEK: [0x2e],
  RND: [0x2f],
  SGN: [0x30],
  ABS: [0x31],
  USR: [0x32],
  "LEN(": [0x3b],
  COLOR: [0x3c],
  HIMEM: [0x3d],
  LOMEM: [0x3e],
  CALL: [0x4d],
  DIM: [0x4e, 0x4f],
  TAB: [0x50],
  END: [0x51],
  INPUT: [0x52, 0x53, 0x54],
  FOR: [0x55],
  TO: [0x57],
  STEP: [0x58],
  NEXT: [0x59],
  RETURN: [0x5b],
  GOSUB: [0x5c],
  REM: [0x5d],
  LET: [0x5e],
  GOTO: [0x5f],
  IF: [0x60],
  THEN: [0x24, 0x25],
  PRINT: [0x61, 0x62, 0x63],
  POKE: [0x64],
  "COLOR=": [0x66],
  PLOT: [0x67],
  HLIN: [0x69],
  AT: [0x6b],
};

const SPELLINGS = new Map(Object.entries(TOKENS).flatMap(([text, tokens]) => tokens.map((token) => [token, text])));

const OPENING_QUOTE = 0x28;
const REM = 0x5d;
const CHARACTER_BIT = 0x80;

/** The body of a line as text, with no spaces added. Undefined if it holds a byte that means nothing there. */
export function detokenise(body: readonly number[]): string | undefined {
  let text = "";
  let place: "code" | "afterLetter" | "words" = "code";
  for (let index = 0; index < body.length; index++) {
    const byte = body[index] ?? 0;
    const character = String.fromCharCode(byte & ~CHARACTER_BIT);
    if (byte < CHARACTER_BIT) {
      const spelling = SPELLINGS.get(byte);
      if (spelling === undefined) return undefined;
      text += spelling;
      place = byte === OPENING_QUOTE || byte === REM ? "words" : "code";
    } else if (place === "words") {
      // The display ignores control characters, and the keyboard would obey them.
      text += character.replace(/\p{Control}/u, "");
    } else if (/[A-Z]/.test(character)) {
      text += character;
      place = "afterLetter";
    } else if (/\d/.test(character) && place === "afterLetter") {
      text += character;
      place = "code";
    } else {
      const [low, high] = [body[++index], body[++index]];
      if (!/\d/.test(character) || low === undefined || high === undefined) return undefined;
      text += low | (high << 8);
    }
  }
  return text;
}
