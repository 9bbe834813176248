import { describe, expect, test } from "vitest";
import { Fuzzer, type Plan } from "./fuzzer.ts";
import { KINDS, type Kind } from "./kinds.ts";
import { TARGETS } from "./targets.ts";

const CASES_A_SHARE = 5;
const LEAST_CASES = 25;

describe.each([...TARGETS.keys()])("on the %s", (machine) => {
  const plan: { -readonly [Field in keyof Plan]: Plan[Field] } = { seed: 1, machine };
  const fuzzer = new Fuzzer(plan);

  test.each(Object.keys(KINDS) as Kind[])("random %s break no promise", { timeout: 300_000 }, async (kind) => {
    plan.kind = kind;
    for (let number = 0; number < Math.max(LEAST_CASES, CASES_A_SHARE * KINDS[kind].share); number++) {
      const each = await fuzzer.write(number);
      const fault = await fuzzer.play(each);
      expect(fault && (await fuzzer.describe(each, fault))).toBeUndefined();
    }
  });

  test("those cases reached errors, loops, files and POKE", () => {
    const { endings, breaksInRuns, wild, files } = fuzzer.tally;
    expect(endings.size).toBeGreaterThan(7);
    expect(Math.min(breaksInRuns, wild, files.loaded, files.refused)).toBeGreaterThan(0);
  });
});

test("a seed and a number settle a case, whatever was asked for", async () => {
  const byChance = await new Fuzzer({ seed: 2 }).write(7);
  const asked = { seed: 2, machine: byChance.target.machine.name, kind: byChance.kind };
  expect(await new Fuzzer(asked).write(7)).toEqual(byChance);
  expect(await new Fuzzer({ ...asked, seed: 3 }).write(7)).not.toEqual(byChance);
});
