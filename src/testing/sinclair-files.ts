/** For tests: Sinclair program files, put together from their codes. */
import { codesOf, wordBytes } from "../listing/bytes.ts";

export const storedLine = (number: number, codes: readonly number[], newLine: number): number[] => [
  ...wordBytes(number).reverse(),
  ...wordBytes(codes.length + 1),
  ...codes,
  newLine,
];

function block(flag: number, contents: readonly number[]): number[] {
  return [...wordBytes(contents.length + 2), flag, ...contents, contents.reduce((sum, byte) => sum ^ byte, flag)];
}

export function tapOf(name: string, program: readonly number[], { type = 0, startLine = 32768, variables = 0 } = {}) {
  const contents = [...program, ...new Array<number>(variables).fill(0x61)];
  const lengths = [contents.length, startLine, program.length].flatMap(wordBytes);
  return Uint8Array.from([...block(0, [type, ...codesOf(name.padEnd(10)), ...lengths]), ...block(255, contents)]);
}

/** With an empty display of 25 new lines, and no variables. */
export function pOf(program: readonly number[]): Uint8Array {
  const display = 16509 + program.length;
  const file = Uint8Array.from([...new Uint8Array(116), ...program, ...new Uint8Array(25).fill(118), 128]);
  file.set([...wordBytes(display), 0, 0, ...wordBytes(display + 25)], 3);
  return file;
}
