/** Cuts a failing case down to what it takes to fail. */
import type { Step } from "./steps.ts";

const MOST_TRIES = 1500;

type Fails<Subject> = (subject: Subject) => Promise<boolean>;

/** Drops ever smaller runs of the items, for as long as `fails` holds. */
async function fewest<Item>(all: readonly Item[], fails: Fails<readonly Item[]>): Promise<readonly Item[]> {
  let items = all;
  for (let size = Math.ceil(items.length / 2); size >= 1; size = size === 1 ? 0 : Math.ceil(size / 2)) {
    for (let start = items.length - size; start >= 0; start -= size) {
      const fewer = items.toSpliced(start, size);
      if (await fails(fewer)) items = fewer;
    }
  }
  return items;
}

async function shorter(step: Step, fails: Fails<Step>): Promise<Step> {
  const cut = async <Item>(items: readonly Item[], remake: (items: readonly Item[]) => Step) =>
    remake(await fewest(items, (fewer) => fails(remake(fewer))));
  if ("paste" in step) return cut([...step.paste], (text) => ({ ...step, paste: text.join("") }));
  if ("type" in step) return cut([...step.type], (text) => ({ ...step, type: text.join("") }));
  if ("store" in step) return cut(step.store, (store) => ({ store }));
  if ("keys" in step) return cut(step.keys, (keys) => ({ ...step, keys }));
  return step;
}

export async function shrunk(all: readonly Step[], stillFails: Fails<readonly Step[]>): Promise<readonly Step[]> {
  let tries = 0;
  const fails: Fails<readonly Step[]> = async (steps) => tries++ < MOST_TRIES && stillFails(steps);
  let steps = await fewest(all, fails);
  for (const [index, step] of steps.entries()) {
    steps = steps.with(index, await shorter(step, (each) => fails(steps.with(index, each))));
  }
  return fewest(steps, fails);
}
