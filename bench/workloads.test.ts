import { expect, test } from "vitest";
import { TUNING } from "../src/cpu/translate/translator.ts";
import { runListing } from "../src/testing/basic.ts";
import { typein } from "./cores/typein.ts";
import { imageOf } from "./probes/image.ts";
import { WORKLOADS } from "./workloads.ts";

test.each(WORKLOADS)("$name runs to its end", ({ once }) => {
  expect(runListing(once).end).toBe("ready");
});

test.each(WORKLOADS)("$name runs alike on the ROM, translated or not", ({ endless }) => {
  const [plain, fast] = [false, { ...TUNING, period: 1e6 }].map((translate) => typein(imageOf(endless), { translate }));
  for (let slice = 0; slice < 300; slice++) {
    for (const core of [plain, fast]) core.run(17_045);
    expect([fast.pc(), Buffer.compare(fast.machine, plain.machine)]).toEqual([plain.pc(), 0]);
  }
});
