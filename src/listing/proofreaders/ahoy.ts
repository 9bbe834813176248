/** The three versions of Ahoy!'s Bug Repellent, which see a line as it is stored, with its closing zero. */
import { wordBytes } from "../bytes.ts";
import { QUOTE, tokenise } from "../commodore/tokens.ts";
import { kept, type Proofreader, withoutSpaces } from "./proofreader.ts";

const LETTERS = "ABCDEFGHIJKLMNOP";

function bugRepellent(
  version: number,
  since: string,
  bytesOf: (codes: number[], number: number) => number[],
  step: (value: number, byte: number, index: number) => number,
): Proofreader {
  return {
    name: `ahoy-${version}`,
    title: `Ahoy!'s Bug Repellent (${since})`,
    form: /^[A-P]{2}$/,
    codeOfKeys(keys) {
      const { number, codes } = tokenise(keys);
      const code = bytesOf([...codes, 0], number).reduce((value, byte, index) => step(value, byte, index) & 0xff, 0);
      return LETTERS.charAt(code >> 4) + LETTERS.charAt(code & 15);
    },
  };
}

export const BUG_REPELLENTS = [
  bugRepellent(1, "April 1984", withoutSpaces, (value, byte) => (value + byte) * 2),
  bugRepellent(2, "October 1984", kept, (value, byte, index) => (value + byte + Number(byte >= QUOTE)) ^ (index + 1)),
  bugRepellent(
    3,
    "May 1987",
    (codes, number) => [...wordBytes(number), ...kept(codes)],
    (value, byte, index) => (value + byte) ^ index,
  ),
];
