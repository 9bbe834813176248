/** What a link to the page can ask for. Links outlive releases, so each parameter here is a promise. */
import type { Model } from "../worker/index.ts";

const LARGEST_SEED = 2 ** 32 - 1;

/** `?seed=N` makes `RND` give the same game every time. */
export function seedIn(search: string): number | "none" | "invalid" {
  const seed = new URLSearchParams(search).get("seed");
  if (seed === null) return "none";
  return /^\d+$/.test(seed) && Number(seed) <= LARGEST_SEED ? Number(seed) : "invalid";
}

/** `?machine=vic20&ram=8k` picks the machine, as `--machine` and `--ram` do. */
export function modelIn(search: string): Model | undefined {
  const parameters = new URLSearchParams(search.toLowerCase());
  const expansion = parameters.get("ram") ?? undefined;
  const machine = parameters.get("machine") ?? (expansion && "vic20");
  return machine ? { machine, expansion } : undefined;
}

/** `?store=off` runs the page with no access to what the user has stored. */
export const usesStore = (search: string): boolean => new URLSearchParams(search).get("store") !== "off";

/** Keeps the user's choice in the address, for a reload or a bookmark. */
export function putInAddress(model: Model | undefined): void {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries({ machine: model?.machine, ram: model?.expansion })) {
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
  }
  if (address.href !== location.href) history.replaceState(history.state, "", address);
}
