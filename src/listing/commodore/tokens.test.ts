/** The host's copies of what the ROM knows must agree with it. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { Session } from "../../session/index.ts";
import { machineNamed } from "../../testing/files.ts";
import { codesOf } from "../bytes.ts";
import { MEMORIES } from "./models.ts";
import { FIRST_TOKEN, KEYWORDS, SHIFTED, type StoredLine, tokenise } from "./tokens.ts";

class Inspected extends Session {
  /** Enters the program's only line, and reads it from memory. */
  store(keys: readonly number[]): StoredLine {
    this.load([
      { fileLine: 1, text: "NEW" },
      { fileLine: 2, text: "", keys },
    ]);
    this.runUntilWaiting();
    const [, link, low = 0, high = 0, ...rest] = this.board.cpu.machine.subarray(2049, 2049 + 256);
    return { number: low + 256 * high, codes: link ? rest.slice(0, rest.indexOf(0)) : [] };
  }
}

const c64 = new Inspected(machineNamed("c64"), { seed: 1 });

test("every keyword has the ROM's token", () => {
  for (const [index, keyword] of KEYWORDS.entries()) {
    expect(c64.store(codesOf(`1 ${keyword}`)).codes).toEqual([FIRST_TOKEN + index]);
  }
});

test("random lines are stored as the ROM stores them", () => {
  const keyword = fc.constantFrom(...KEYWORDS, "REM", "DATA").map(codesOf);
  const cutShort = fc.tuple(keyword, fc.integer({ min: 1, max: 4 })).map(([codes, at]) => {
    return [...codes.slice(0, at), (codes[at] ?? 65) | SHIFTED];
  });
  const sign = fc.constantFrom(...'  ":?,($#EORT'.split("")).map(codesOf);
  // No key gives a code from 96 to 127.
  const any = fc.oneof(fc.integer({ min: 32, max: 95 }), fc.integer({ min: 128, max: 255 })).map((code) => [code]);
  const line = fc.array(fc.oneof(keyword, cutShort, sign, sign, any), { minLength: 1, maxLength: 12 });
  const property = fc.property(fc.constantFrom("0", "12 ", "6 3 999  "), line, (number, parts) => {
    const keys = [...codesOf(`${number}A`), ...parts.flat()];
    expect(tokenise(keys)).toEqual(c64.store(keys));
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

test.each(MEMORIES)(
  "the $machine with $expansion has memory from $start to $top",
  ({ machine, expansion, start, top }) => {
    const session = new Session(machineNamed(machine), { seed: 1, expansion });
    session.type("?PEEK(43)+256*PEEK(44);PEEK(55)+256*PEEK(56)\n");
    session.runUntilWaiting();
    expect(session.takeTranscript()).toMatch(new RegExp(` ${start} +${top}`));
  },
);
