import { type Machine, OFFERS, offerOf } from "../session/index.ts";
import type { Setup } from "./desk.ts";
import type { Model } from "./update.ts";

export async function fetchMachine(name: string): Promise<Machine> {
  const offer = offerOf(name);
  if (!offer) throw new RangeError(`There is no machine "${name}".`);
  return offer.fetch();
}

/** As much as can be had of a model that an address asks for, and what is wrong with the rest. */
export async function setupFor({ machine: name, expansion }: Model): Promise<{ setup?: Setup; complaint?: string }> {
  if (!offerOf(name)) {
    return { complaint: `There is no machine "${name}". There are: ${OFFERS.map((offer) => offer.name).join(", ")}.` };
  }
  const machine = await fetchMachine(name);
  const { title, expansions } = machine;
  if (expansion === undefined || expansions?.includes(expansion))
    return { setup: { machine, expansion, chosen: true } };
  const others = expansions ? ` It takes: ${expansions.join(", ")}.` : "";
  return { setup: { machine, chosen: true }, complaint: `The ${title} has no expansion "${expansion}".${others}` };
}
