import { expect, test } from "vitest";
import { Printout } from "./printout.ts";

const counting = (from, length) => Uint8Array.from({ length }, (_, i) => (from + i) % 251);

test("hands over each code once and in order, however much has passed", () => {
  const printout = new Printout();
  for (let from = 0; from < 600_000; from += 10_000) {
    printout.add(counting(from, 3000));
    printout.add(counting(from + 3000, 7000));
    expect(Buffer.compare(printout.takeUnseen(), counting(from, 10_000))).toBe(0);
  }
  expect(printout.unseen).toBe(0);
});

test("rewinds to the last 128 KB", () => {
  const printout = new Printout();
  for (let from = 0; from < 600_000; from += 10_000) printout.add(counting(from, 10_000));
  printout.rewind();
  expect(Buffer.compare(printout.takeUnseen(), counting(600_000 - 131_072, 131_072))).toBe(0);
});
