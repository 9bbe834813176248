import { expect, test } from "vitest";
import { check } from "./index.ts";

test("check goes by the machine and its expansion", () => {
  const listing = "10 DIM A(900)";
  expect(check(listing, { machine: "vic20" })).toMatchObject([{ rule: "too-big", line: 10 }]);
  expect(check(new TextEncoder().encode(listing), { machine: "vic20", ram: "8k" })).toEqual([]);
});

test("check says how it was misused", () => {
  expect(() => check(10 as never)).toThrow(/a string or a Uint8Array/);
  expect(() => check("10 END", { seed: 1 } as never)).toThrow(/no option "seed"/);
  expect(() => check("")).toThrow(/empty/);
});
