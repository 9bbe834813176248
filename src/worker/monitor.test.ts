import { expect, test } from "vitest";
import { fetchMachine } from "./fetching.ts";
import { Operator } from "./operator.ts";

async function waitingAtPrompt(name: string, steady: boolean) {
  const operator = new Operator({ machine: await fetchMachine(name) }, () => 1);
  operator.configure({ turbo: false, audible: false, visible: true, steady });
  /** The frames of the next two seconds. */
  const watch = () =>
    Array.from({ length: 40 }, () => {
      const end = operator.session.cycles + (operator.session.machine.clock ?? 0) / 20;
      while (operator.session.cycles < end) operator.step(end - operator.session.cycles);
      return operator.takeUpdate()?.frame;
    }).filter((frame) => frame !== undefined);
  operator.type("1");
  watch();
  return { operator, watch };
}

test.each(["vic20", "c64", "apple1", "spectrum"])("the %s's cursor blinks, unless it is to be steady", async (name) => {
  expect((await waitingAtPrompt(name, false)).watch().length).toBeGreaterThan(1);
  expect((await waitingAtPrompt(name, true)).watch()).toEqual([]);
});

test("a steady screen still shows a character being rubbed out", async () => {
  const { operator, watch } = await waitingAtPrompt("c64", true);
  operator.type("7");
  expect(watch().at(-1)?.text.join()).toContain("17");
  operator.type("\b");
  expect(watch().at(-1)?.text.join()).not.toContain("17");
});
